/** A finished match whose last deal no longer replays, after a fix to the rules. */

import { h } from "../../dom.js";
import { _, formatNumber } from "../../i18n.js";
import { actionButton } from "../parts/press.js";
import { seatRow } from "../sheets/players.js";
import { cannotReplay } from "../sheets/replay.js";
import { onward, winnerBanner } from "../sheets/result.js";
import { page, panel } from "./panels.js";

/** @param {import("../types.js").Shell} shell */
export function drawEnded(shell) {
  const { state } = shell;
  const totals = state.totals.map((total, seat) =>
    seatRow(state, seat, h("b", { class: "final-total" }, formatNumber(total))),
  );
  const rematch = onward(shell);
  const content = [
    winnerBanner(state),
    h("ol", { class: "list seat-list" }, totals),
    h("p", { class: "muted" }, cannotReplay()),
    rematch && actionButton(rematch),
  ];
  return page(shell, "ended", panel("ended", _("The match is over"), content));
}
