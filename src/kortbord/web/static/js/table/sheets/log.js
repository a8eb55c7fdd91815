/** The moves of the deal in words, the latest first. */

import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { seatMark } from "../parts/badge.js";
import { openLiveSheet } from "./live-sheet.js";

/** @import { LogEntry, Shell } from "../types.js" */

/** @param {Shell} shell */
export function openLog(shell) {
  openLiveSheet(shell, { title: _("Moves so far"), content: () => drawLog(shell) });
}

/** @type {(shell: Shell, most?: number) => HTMLElement} */
export function drawLog({ state, family }, most = Number.POSITIVE_INFINITY) {
  /** @type {LogEntry[]} */
  const log = state.view.log;
  if (log.length === 0) return h("p", { class: "muted" }, _("Nobody has moved yet."));
  const items = [...log.entries()].slice(-most).map(([index, entry]) => {
    const sentence = h("span", null, family.describe(entry, state));
    return h("li", { "data-key": index }, seatMark(state, entry.seat), sentence);
  });
  return h("ol", { class: "move-log", reversed: true }, items.reverse());
}
