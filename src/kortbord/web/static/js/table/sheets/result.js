/** The end of a deal: its count and the score sheet; at the end of a match, the winner too. */

import { prefersReducedMotion } from "../../device/settings.js";
import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { actionButton } from "../parts/press.js";
import { dealKey } from "../playback.js";
import { drawCount } from "./count.js";
import { drawEnding } from "./ending.js";
import { openLiveSheet } from "./live-sheet.js";
import { dealTools } from "./look-back.js";
import { OwnCount } from "./own-count.js";
import { dealTitle, drawScoreSheet } from "./score-sheet.js";

/** @import { Action, Shell } from "../types.js" */

/** The last move stays in view for this long before the count covers it. */
const LAST_LOOK_MS = 1100;

/** @type {HTMLDialogElement | undefined} */
let sheet;

/**
 * Opens the result once for each deal that ends, and closes it when the next is dealt.
 * @param {Shell} shell
 */
export function showResults(shell) {
  let shownFor = "";
  let timer = 0;
  shell.addEventListener("state", () => {
    const { result, view } = shell.state;
    const deal = result ? dealKey(shell.state) : "";
    if (deal === shownFor) return;
    shownFor = deal;
    clearTimeout(timer);
    sheet?.close();
    if (!result || !view || !(shell.isWatching || onward(shell))) return;
    if (prefersReducedMotion()) openResult(shell);
    else timer = setTimeout(() => openResult(shell), LAST_LOOK_MS);
  });
}

/** @param {Shell} shell */
export function openResult(shell) {
  const { state } = shell;
  const { result, deal_number, is_over } = state;
  if (!result || sheet?.open) return;
  const why = [shell.family.sheet?.resultNote?.(state), state.ending].filter(Boolean).join(" ");
  const ownCount = new OwnCount(shell);

  function content() {
    if (ownCount.counter !== undefined) return ownCount.draw(ownCount.counter);
    const count = result && drawCount(shell, result, deal_number);
    const lastDeal = h("h3", null, dealTitle(shell, deal_number));
    const remarks = ownCount.remarks();
    // A remark on one's own count leads on to the real one.
    const isCountFirst = !is_over || remarks.some(Boolean);
    return [
      remarks,
      why && h("p", { class: "notice" }, why),
      isCountFirst && count,
      is_over && drawEnding(shell),
      drawScoreSheet(shell),
      !isCountFirst && [lastDeal, count],
      dealTools(shell, deal_number),
    ];
  }

  function actions() {
    if (ownCount.counter !== undefined) return ownCount.actions(ownCount.counter);
    const look = { key: "look", label: _("See the table"), run: () => sheet?.close() };
    return [look, onward(shell)].map((action) => action && actionButton(action));
  }

  const title = is_over ? _("The match is over") : dealTitle(shell, deal_number);
  sheet = openLiveSheet(shell, { title, content, actions, wide: state.sides.length > 5 });
  sheet.classList.add("result");
}

/**
 * The step that takes this player on to the next deal or match, if it is theirs to take.
 * @type {(shell: Shell) => Action | null}
 */
export function onward(shell) {
  const { is_over, seat, seats, legal_moves, ended } = shell.state;
  /** @type {(key: string, label: string, step: () => Promise<boolean>) => Action} */
  const action = (key, label, step) => {
    const run = () => step().then((isTaken) => isTaken && sheet?.close());
    return { key, label, run, tone: "primary" };
  };
  if (is_over && !ended && seat !== null && !seats[seat].wants_rematch) {
    return action("rematch", _("Rematch"), () => shell.change("POST", "/rematch"));
  }
  if (!legal_moves.includes("ready")) return null;
  return action("ready", _("Next deal"), () => shell.play("ready"));
}
