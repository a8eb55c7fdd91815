/** The clubs that this browser has opened. */

import { toast } from "../dialogs.js";
import { fill, find, h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { KeptList } from "../memory.js";

/** @type {KeptList<{title: string}>} */
export const clubs = new KeptList("clubs");

/**
 * Fills a section with the list. It stays hidden while there are no clubs.
 * @param {HTMLElement} section
 */
export function showMyClubs(section) {
  function draw() {
    fill(find("ul", HTMLElement, section), clubs.all().map(row));
    section.hidden = clubs.all().length === 0;
  }

  /** @param {{id: string, title: string}} club */
  function row({ id, title }) {
    function restore() {
      clubs.remember(id, { title });
      draw();
    }
    function forget() {
      clubs.forget(id);
      draw();
      toast(_("Removed from this list. Its link still works."), {
        action: { label: _("Undo"), run: restore },
      });
    }
    const label = _("Remove {table} from the list", { table: title });
    return h(
      "li",
      null,
      h("a", { class: "list-item", href: `/clubs/${id}` }, icon("trophy"), h("b", null, title)),
      h("button", { class: "icon-button", "aria-label": label, onclick: forget }, icon("close")),
    );
  }

  addEventListener("pageshow", ({ persisted }) => persisted && draw());
  draw();
}
