/** The named sets of house rules that this browser keeps. */

import { KeptList } from "../device/memory.js";
import { _ } from "../i18n.js";
import { confirmAction, toast } from "../widgets/dialogs.js";
import { isSameChoice } from "./link.js";

/** @import { RulesChoice } from "./link.js" */

/** @type {KeptList<RulesChoice>} A set's title is its id. */
export const keptRules = new KeptList("house-rules");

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
  if (!old || isSameChoice(old, choice)) {
    toast(_("“{title}” is kept in this browser.", { title }));
    return;
  }
  const run = () => {
    keptRules.remember(title, old);
    onUndo(old);
  };
  toast(_("“{title}” was changed.", { title }), { action: { label: _("Undo"), run } });
}

/**
 * Keeps an edited set. It asks first if the name belongs to other rules than those that were
 * edited, as when someone else's link has the name of one's own set.
 * @type {(edited: RulesChoice, original: RulesChoice, onUndo: (restored: RulesChoice) => void) => Promise<void>}
 */
export async function keepEdited(edited, original, onUndo) {
  const old = keptRules.get(edited.title ?? "");
  const isOthers = old && !isSameChoice(old, original) && !isSameChoice(old, edited);
  const question = {
    title: _("Replace your “{title}”?", { title: edited.title ?? "" }),
    message: _("This browser already keeps other rules of that name."),
    action: _("Replace"),
  };
  if (!isOthers || (await confirmAction(question))) keepRules(edited, onUndo);
}
