/** The named sets of house rules that this browser keeps. */

import { toast } from "../dialogs.js";
import { _ } from "../i18n.js";
import { Shelf } from "../memory.js";
import { linkWithRules } from "./link.js";

/** @import { RulesChoice } from "./link.js" */

/** @type {Shelf<RulesChoice>} A set's title is its id. */
export const keptRules = new Shelf("house-rules");

/**
 * Keeps a named set. If that replaces other rules of the same name, it offers to undo.
 * @param {RulesChoice} choice
 * @param {(restored: RulesChoice) => void} onUndo
 */
export function keepRules(choice, onUndo) {
  const { title } = choice;
  if (!title) return;
  const old = keptRules.get(title);
  keptRules.remember(title, choice);
  if (!old || linkWithRules("", old) === linkWithRules("", choice)) {
    toast(_("“{title}” is kept in this browser.", { title }));
    return;
  }
  const run = () => {
    keptRules.remember(title, old);
    onUndo(old);
  };
  toast(_("“{title}” was changed.", { title }), { action: { label: _("Undo"), run } });
}
