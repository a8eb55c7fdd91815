/** The offer of a lesson, to someone who has neither had it nor seen a deal of its family out. */

import { store, stored } from "../device/memory.js";
import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";

/** @param {string} family */
export function markKnown(family) {
  store(`known.${family}`, true);
}

/**
 * @param {string} preset
 * @param {string} family
 * @param {string} [table] The one to come back to.
 */
export function lessonOffer(preset, family, table) {
  if (stored(`known.${family}`, false)) return null;
  const href = `/learn/${preset}${table ? `?table=${table}` : ""}`;
  const link = { class: "button", href, "data-key": "learn" };
  return h("a", link, icon("help"), _("New to it? Learn in three minutes"));
}
