/** A table with no cards to show: it was ended, or its last deal no longer replays. */

import { h } from "../../dom.js";
import { _, formatNumber } from "../../i18n.js";
import { actionButton } from "../parts/press.js";
import { winnerBanner } from "../sheets/ending.js";
import { openScores } from "../sheets/look-back.js";
import { seatRow } from "../sheets/players.js";
import { cannotReplay } from "../sheets/replay.js";
import { onward } from "../sheets/result.js";
import { page, panel } from "./panels.js";

/** @param {import("../types.js").Shell} shell */
export function drawEnded(shell) {
  const { state } = shell;
  const totals = state.totals.map((total, seat) =>
    seatRow(state, seat, h("b", { class: "final-total" }, formatNumber(total))),
  );
  const scores = { key: "scores", label: _("Score sheet"), run: () => openScores(shell) };
  const content = [
    state.winners.length > 0 && winnerBanner(state),
    h("ol", { class: "list seat-list" }, totals),
    !state.ended && h("p", { class: "muted" }, cannotReplay()),
    [onward(shell), state.sheet.length > 0 && scores].map(
      (action) => action && actionButton(action),
    ),
    h("a", { class: "button quiet", href: "/" }, _("Front page")),
  ];
  const title = state.ended ? _("This table has been ended") : _("The match is over");
  return page(shell, "ended", panel("ended", title, content));
}
