/** A finished deal's count, line by line. */

import { cardElement } from "../../cards/card.js";
import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { seatMark } from "../parts/badge.js";
import { sidesOf, signed } from "./score-sheet.js";

/** @import { ScoreLine, MatchView } from "../types.js" */

/** With more sides than this, only one's own count starts open. */
const MOST_OPEN = 2;

/**
 * Each side's count, the best first.
 * @param {MatchView} match
 * @param {{scores: number[], lines: ScoreLine[][] | null}} result
 * @param {number} number Of the deal.
 */
export function drawCount(match, { scores, lines }, number) {
  const { state } = match;
  const totals = state.sheet[number]?.totals;
  const order = state.lowest_wins ? 1 : -1;
  const sides = sidesOf(match).toSorted(
    (a, b) => order * (scores[a.seats[0]] - scores[b.seats[0]]),
  );
  const counts = sides.map(({ label, seats }) => {
    const isMine = state.seat !== null && seats.includes(state.seat);
    const own = lines?.[seats[0]] ?? [];
    return h(
      "details",
      { class: "side-count", "data-key": seats[0], open: isMine || sides.length <= MOST_OPEN },
      h(
        "summary",
        null,
        seats.map((seat) => seatMark(state, seat)),
        h(
          "span",
          { class: "grow" },
          h("b", null, label),
          totals && h("small", null, _("Total: {points}", { points: totals[seats[0]] })),
        ),
        h("b", { class: "deal-score" }, signed(scores[seats[0]])),
        icon("chevron-down"),
      ),
      own.length > 0
        ? h("ul", null, alikeLines(own).map(countRow))
        : h("p", null, _("Nothing to count.")),
    );
  });
  return h("div", { class: "deal-count", "data-key": "count" }, counts);
}

/**
 * Lines gathered by their label, so that ten melds do not take ten rows.
 * @param {ScoreLine[]} lines
 */
function alikeLines(lines) {
  const labels = [...new Set(lines.map(({ label }) => label))];
  return labels.map((label) => lines.filter((line) => line.label === label));
}

/** @param {ScoreLine[]} lines */
function countRow(lines) {
  const parts = lines
    .filter(({ cards }) => cards.length > 0)
    .map(({ cards, points }) =>
      h(
        "span",
        null,
        h("span", null, cards.map(cardElement)),
        lines.length > 1 && h("small", null, signed(points)),
      ),
    );
  return h(
    "li",
    null,
    h("span", { class: ["count-label", parts.length === 0 && "grow"] }, lines[0].label),
    parts.length > 0 && h("span", { class: "count-cards card-solo" }, parts),
    h(
      "span",
      { class: "count-points" },
      signed(lines.reduce((sum, { points }) => sum + points, 0)),
    ),
  );
}
