/** Taking a pad or a club off this browser's list. */

import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { toast } from "./dialogs.js";

/**
 * @template {object} Details
 * @param {import("../device/memory.js").KeptList<Details>} list
 * @param {Details & {id: string}} entry
 * @param {string} name What screen readers call the entry.
 * @param {() => void} onChange Also called if the removal is undone.
 */
export function forgetButton(list, entry, name, onChange) {
  function restore() {
    list.remember(entry.id, entry);
    onChange();
  }
  function forget() {
    list.forget(entry.id);
    onChange();
    toast(_("Removed from this list. Its link still works."), {
      action: { label: _("Undo"), run: restore },
    });
  }
  const label = _("Remove {table} from the list", { table: name });
  return h("button", { class: "icon-button", "aria-label": label, onclick: forget }, icon("close"));
}
