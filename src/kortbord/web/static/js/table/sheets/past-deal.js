/** What can be done with a finished deal: review it, step through it, check it, keep it. */

import { showRefusal } from "../../dialogs.js";
import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { actionButton } from "../parts/press.js";
import { drawCount } from "./count.js";
import { openLiveSheet } from "./live-sheet.js";
import { openProof } from "./proof.js";
import { openReplay } from "./replay.js";
import { openReview } from "./review.js";
import { dealTitle } from "./scores.js";

/** @import { FinishedDeal, Shell } from "../types.js" */

let isFetching = false;

/** @type {(shell: Shell, number: number) => Promise<void>} */
export function openPastDeal(shell, number) {
  return withDeal(shell, number, (_shell, deal) => {
    const content = () => [drawCount(shell, deal), dealTools(shell, number)];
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

/** @param {Shell} shell */
export function recordLink({ client }) {
  const link = { class: "button", href: `${client.url}/record`, download: true };
  return h("a", link, icon("download"), _("Download the record"));
}

/** @type {(shell: Shell, number: number, open: (shell: Shell, deal: FinishedDeal) => void) => Promise<void>} */
async function withDeal(shell, number, open) {
  if (isFetching) return;
  isFetching = true;
  const deal = await shell.client.send("GET", `/deals/${number}`).catch(showRefusal);
  isFetching = false;
  if (deal) open(shell, deal);
}
