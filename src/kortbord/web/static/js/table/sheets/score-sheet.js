/** The running score sheet of the match. */

import { h, icon } from "../../dom.js";
import { _, formatNumber } from "../../i18n.js";
import { seatMark, seatName } from "../parts/badge.js";

/** @import { Sheet, MatchView, Side } from "../types.js" */

/** With more columns than this, initials stand for the names. */
const MOST_NAMED_COLUMNS = 4;

/** @type {(match: MatchView, number: number) => string} */
export function dealTitle(match, number) {
  return `${dealHeading(match)} ${number + 1}`;
}

/**
 * Those who score together, as the family names them or else by their players.
 * @type {(match: MatchView) => Side[]}
 */
export function sidesOf({ state, family }) {
  /** @param {number[]} seats */
  const side = (seats) => ({
    seats,
    label: seats.map((seat) => seatName(state, seat)).join(" & "),
  });
  return family.sheet?.sides?.(state) ?? state.sides.map(side);
}

/** @param {number} points */
export function signed(points) {
  return (points > 0 ? "+" : "") + formatNumber(points);
}

/** @param {MatchView} match */
export function drawScoreSheet(match) {
  const { state, family } = match;
  const rows = state.sheet.map((row, number) => ({ ...row, ...state.contracts[number], number }));
  const sheet = { sides: sidesOf(match), rows, totals: state.totals, winners: state.winners };
  const scroller = { class: "sheet-scroller", tabindex: 0, role: "group", "data-key": "sheet" };
  const table = family.sheet?.draw?.(sheet, state) ?? scoreTable(match, sheet);
  return h("div", { ...scroller, "aria-label": _("Score sheet") }, table);
}

/** @param {MatchView} match */
function dealHeading({ family, state }) {
  return family.sheet?.dealHeading?.(state) ?? _("Deal");
}

/** @type {(match: MatchView, sheet: Sheet) => HTMLElement} */
function scoreTable(match, { sides, rows, totals, winners }) {
  const { state, family } = match;
  const nameClass = sides.length > MOST_NAMED_COLUMNS ? "visually-hidden" : "side-name";
  const heads = sides.map(({ label, seats }) => {
    const marks = seats.map((seat) => seatMark(state, seat));
    return h("th", { scope: "col", title: label }, marks, h("span", { class: nameClass }, label));
  });
  const body = rows.map((row) => {
    const note = family.sheet?.dealNote?.(row, state);
    const cells = sides.map(({ seats: [seat] }) =>
      h(
        "td",
        null,
        h("small", null, signed(row.scores[seat])),
        " ",
        formatNumber(row.totals[seat]),
      ),
    );
    const head = h("th", { scope: "row" }, row.number + 1, note && h("small", null, note));
    return h("tr", null, head, cells);
  });
  const sums = sides.map(({ seats: [seat] }) =>
    h("td", null, winners.includes(seat) && winnerSign(), formatNumber(totals[seat] ?? 0)),
  );
  return h(
    "table",
    { class: "sheet score-sheet", style: { "--sides": sides.length } },
    h("thead", null, h("tr", null, h("th", { scope: "col" }, dealHeading(match)), heads)),
    h("tbody", null, body),
    h("tfoot", null, h("tr", null, h("th", { scope: "row" }, _("Total")), sums)),
  );
}

function winnerSign() {
  return h("span", { class: "winner-sign", role: "img", "aria-label": _("Winner") }, icon("crown"));
}
