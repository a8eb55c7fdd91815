/** Finished deals: their scores, and ways to review them, step through them and check them. */

import { showRefusal } from "../../dialogs.js";
import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { actionButton } from "../parts/press.js";
import { drawCount } from "./count.js";
import { recordLink } from "./links.js";
import { openLiveSheet } from "./live-sheet.js";
import { openProof } from "./proof.js";
import { openReplay } from "./replay.js";
import { openReview } from "./review.js";
import { dealTitle, drawScoreSheet } from "./score-sheet.js";

/** @import { FinishedDeal, Shell } from "../types.js" */

let isFetching = false;

/** @param {Shell} shell */
export function openScores(shell) {
  const content = () => [drawScoreSheet(shell), shell.state.sheet.length > 0 && lookBack(shell)];
  openLiveSheet(shell, { title: _("Score sheet"), content, wide: shell.state.sides.length > 5 });
}

/** @param {Shell} shell */
function lookBack(shell) {
  const buttons = shell.state.sheet.map((_row, number) => {
    const run = () => openPastDeal(shell, number);
    return actionButton(
      { key: `deal-${number}`, label: dealTitle(shell, number), run },
      "button small",
    );
  });
  return [h("h3", null, _("Look back")), h("div", { class: "row" }, buttons), recordLink(shell)];
}

/** @type {(shell: Shell, number: number) => Promise<void>} */
function openPastDeal(shell, number) {
  return withDeal(shell, number, (_shell, deal) => {
    const content = () => [drawCount(shell, deal, number), dealTools(shell, number)];
    openLiveSheet(shell, { title: dealTitle(shell, number), content });
  });
}

/** @type {(shell: Shell, number: number) => HTMLElement} */
export function dealTools(shell, number) {
  const tools = [
    { key: "review", icon: "hint", label: _("Review my play"), open: openReview },
    { key: "replay", icon: "play", label: _("Step through"), open: openReplay },
    { key: "proof", icon: "shield", label: _("Check the shuffle"), open: openProof },
  ].filter(({ key }) => key !== "review" || shell.state.seat !== null);
  const buttons = tools.map(({ open, ...tool }) =>
    actionButton({ ...tool, run: () => withDeal(shell, number, open) }),
  );
  return h("div", { class: "deal-tools", "data-key": "tools" }, buttons, recordLink(shell));
}

/** @type {(shell: Shell, number: number, open: (shell: Shell, deal: FinishedDeal) => void) => Promise<void>} */
async function withDeal(shell, number, open) {
  if (isFetching) return;
  isFetching = true;
  const deal = await shell.client.send("GET", `/deals/${number}`).catch(showRefusal);
  isFetching = false;
  if (deal) open(shell, deal);
}
