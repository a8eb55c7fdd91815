/** Finished deals: their scores, and ways to review them, step through them and check them. */

import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { hasServer } from "../../transport/host.js";
import { openSheet, showRefusal } from "../../widgets/dialogs.js";
import { actionButton } from "../parts/press.js";
import { drawCount } from "./count.js";
import { recordLink } from "./links.js";
import { openLiveSheet } from "./live-sheet.js";
import { openProof } from "./proof.js";
import { openReplay } from "./replay.js";
import { openReview } from "./review.js";
import { dealTitle, drawScoreSheet } from "./score-sheet.js";

/** @import { FinishedDeal, MatchView, Shell } from "../types.js" */

let isFetching = false;

/** @param {Shell} shell */
export function openScores(shell) {
  const content = () => [drawScoreSheet(shell), shell.state.sheet.length > 0 && lookBack(shell)];
  openLiveSheet(shell, { title: _("Score sheet"), content, wide: shell.state.sides.length > 5 });
}

/** @param {MatchView} match */
export function lookBack(match) {
  const buttons = match.state.sheet.map((_row, number) => {
    const run = () => withDeal(match, number, openPastDeal);
    return actionButton(
      { key: `deal-${number}`, label: dealTitle(match, number), run },
      "button small",
    );
  });
  const deals = h("div", { class: "row" }, buttons);
  return [h("h3", null, _("Look back")), deals, foldedTools(recordLink(match))];
}

/** @typedef {(match: MatchView, deal: FinishedDeal) => void} Opener */

/** @type {Opener} */
function openPastDeal(match, deal) {
  const content = [drawCount(match, deal, deal.number), dealTools(match, deal.number)];
  openSheet({ title: dealTitle(match, deal.number), content });
}

/** @type {(match: MatchView, number: number) => HTMLElement} */
export function dealTools(match, number) {
  /** @type {(key: string, picture: string, label: string, open: Opener) => HTMLElement} */
  const tool = (key, picture, label, open) =>
    actionButton({ key, icon: picture, label, run: () => withDeal(match, number, open) });
  const learning = [
    match.state.seat !== null && tool("review", "hint", _("Review my play"), openReview),
    tool("replay", "play", _("Step through"), openReplay),
  ];
  const auditing = [
    hasServer && tool("proof", "shield", _("Check the shuffle"), openProof),
    recordLink(match),
  ];
  const tools = h("div", { class: "deal-tools" }, learning);
  return h("div", { "data-key": "tools" }, tools, foldedTools(auditing));
}

/**
 * Keeps what few players want out of a child's way.
 * @param {import("../../dom.js").Child} tools
 */
function foldedTools(tools) {
  return h(
    "details",
    { class: "more small" },
    h("summary", { "data-action": "more" }, _("More")),
    h("div", { class: "deal-tools" }, tools),
  );
}

/** @type {(match: MatchView, number: number, open: Opener) => Promise<void>} */
async function withDeal(match, number, open) {
  if (isFetching) return;
  isFetching = true;
  const deal = await match.client.send("GET", match.route(`/deals/${number}`)).catch(showRefusal);
  isFetching = false;
  if (deal) open(match, deal);
}
