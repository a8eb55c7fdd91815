/** The offer of a lesson, to someone who has neither had it nor played a game of its family. */

import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { store, stored } from "../memory.js";

/** @param {string} family */
export function markKnown(family) {
  store(`known.${family}`, true);
}

/** @type {(preset: string, family: string) => HTMLElement | null} */
export function lessonOffer(preset, family) {
  if (stored(`known.${family}`, false)) return null;
  const link = { class: "button", href: `/learn/${preset}`, "data-key": "learn" };
  return h("a", link, icon("help"), _("New to it? Learn in three minutes"));
}
