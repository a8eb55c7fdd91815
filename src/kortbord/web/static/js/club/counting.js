/** Having a table or a pad count for a club, from the start or later. */

import { fill, h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { Refusal, request } from "../transport/api.js";
import { dropdown, field } from "../widgets/controls.js";
import { openSheet, showRefusal, toast } from "../widgets/dialogs.js";
import { clubs } from "./known.js";

/** @import { ClubState } from "../wire.js" */

/**
 * A field for a new table's or pad's club, which starts on the one in the page's address.
 * @param {(names: string[]) => void} onChange Gets the chosen club's members.
 */
export function clubChoice(onChange) {
  const element = h("div", { hidden: true });
  let chosen = new URLSearchParams(location.search).get("club") || null;

  function draw() {
    const known = clubs.all().map(({ id, title }) => ({ value: id, label: title }));
    const choices = [{ value: null, label: _("No club") }, ...known];
    fill(element, field(_("Counts for"), dropdown({ choices, value: chosen, onChange: choose })));
    element.hidden = known.length === 0;
  }

  /** @param {string | null} id */
  async function choose(id) {
    chosen = id;
    try {
      /** @type {ClubState | null} */
      const club = id ? await request("GET", `/api/clubs/${encodeURIComponent(id)}`) : null;
      if (club) clubs.remember(club.club, { title: club.title });
      if (chosen === id) onChange(club?.names ?? []);
    } catch (error) {
      showRefusal(error);
      if (!(error instanceof Refusal && error.status === 404)) return;
      chosen = null;
      draw();
    }
  }

  draw();
  if (chosen) choose(chosen).then(draw);
  return { element, club: () => chosen };
}

/**
 * Asks which of this browser's clubs a table or pad is to count for.
 * @param {string} path Such as `pads/1234`.
 * @param {string | null} [token] A seat's, for a table.
 */
export function openClubChoice(path, token) {
  const items = clubs.all().map(({ id, title }) => {
    function onclick() {
      dialog.close();
      const confirm = () => toast(_("It now counts for {club}.", { club: title }));
      request("PUT", `/api/clubs/${id}/${path}`, { token }).then(confirm, showRefusal);
    }
    return h("li", null, h("button", { class: "list-item", onclick }, icon("trophy"), title));
  });
  const start = h("a", { class: "list-item", href: "/clubs" }, icon("plus"), _("New club"));
  const dialog = openSheet({
    title: _("Count it for a club"),
    content: [
      h("p", { class: "muted" }, _("Its rematches count too. It can belong to one club only.")),
      h("ul", { class: "list" }, items, h("li", null, start)),
    ],
  });
}
