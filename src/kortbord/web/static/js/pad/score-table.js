/** The pad itself: names and totals above, and a row for each deal with its running totals. */

import { bidFace } from "../cards/bids.js";
import { h, icon } from "../dom.js";
import { _, formatNumber, ngettext, pgettext } from "../i18n.js";
import { dealWords } from "./state.js";

/** @import { Attendance, Pad, Row } from "./state.js" */

/** From this many sides on, the table makes room in every way it can. */
const CROWD = 6;
const COLOURS = 12;

/**
 * @param {Pad} pad
 * @param {(row: Row | Attendance) => void} [onCorrect] Without it, the rows cannot be tapped.
 */
export function scoreTable(pad, onCorrect) {
  const headings = pad.names.map((_name, side) => sideHeading(pad, side));
  /** @param {number} deals */
  const comings = (deals) =>
    pad.attendance
      .filter(({ after }) => after === deals)
      .map((row) => attendanceRow(pad, row, onCorrect));
  const sides = pad.names.length;
  return h(
    "table",
    { class: ["score-table", sides >= CROWD && "crowded"], style: { "--sides": sides } },
    h("caption", { class: "visually-hidden" }, _("Scores and running totals")),
    h("thead", null, h("tr", null, h("th", { scope: "col" }, dealWords(pad).heading), headings)),
    h(
      "tbody",
      null,
      comings(0),
      pad.rows.map((row, index) => [dealRow(pad, row, index + 1, onCorrect), comings(index + 1)]),
    ),
  );
}

/** @type {(pad: Pad, side: number) => HTMLElement} */
function sideHeading(pad, side) {
  const isWinner = pad.winners.includes(side);
  return h(
    "th",
    {
      scope: "col",
      class: [isWinner && "winner", !pad.present.includes(side) && "gone"],
      "data-side": side % COLOURS,
    },
    h("span", { class: "name", title: pad.names[side] }, pad.names[side]),
    " ",
    h("b", { class: "total" }, isWinner && icon("crown"), formatNumber(pad.totals[side])),
  );
}

/** @type {(pad: Pad, row: Row, number: number, onCorrect?: (row: Row) => void) => HTMLElement} */
function dealRow(pad, row, number, onCorrect) {
  const label = _("Correct or remove: {deal}", { deal: dealWords(pad, number).name });
  const button = { type: "button", "aria-label": label, "data-focus": row.id };
  return h(
    "tr",
    { class: !row.totals && "uncounted", onclick: onCorrect && (() => onCorrect(row)) },
    h("th", { scope: "row" }, onCorrect ? h("button", button, number, icon("edit")) : number),
    pad.names.map((_name, side) => scoreCell(pad, row, side)),
  );
}

/** @type {(pad: Pad, row: Attendance, onCorrect?: (row: Attendance) => void) => HTMLElement} */
function attendanceRow(pad, row, onCorrect) {
  const facts = { name: pad.names[row.side], points: row.total };
  const text =
    row.kind === "join"
      ? _("{name} joins on {points}", facts)
      : _("{name} leaves with {points}", facts);
  const button = {
    type: "button",
    "aria-label": _("Correct or remove: {deal}", { deal: text }),
    "data-focus": row.id,
  };
  return h(
    "tr",
    { class: "attendance", onclick: onCorrect && (() => onCorrect(row)) },
    h("td", null, onCorrect ? h("button", button, icon("user"), icon("edit")) : icon("user")),
    h("td", { colspan: pad.names.length }, h("span", null, text)),
  );
}

/** @type {(pad: Pad, row: Row, side: number) => HTMLElement} */
function scoreCell(pad, row, side) {
  const { scores, totals, present } = row;
  const score = scores[side];
  if (score === null) {
    const dash = h(
      "span",
      { class: "score muted", role: "img", "aria-label": _("Did not play") },
      "–",
    );
    return h("td", null, present.includes(side) && dash);
  }
  const bidding = biddingNote(pad, row, side);
  return h(
    "td",
    null,
    h("span", { class: ["score", score < 0 && "negative"] }, formatNumber(score)),
    h("span", { class: "visually-hidden" }, totals ? `, ${_("in all")} ` : ", "),
    h("small", { class: "running" }, totals ? formatNumber(totals[side]) : _("not counted")),
    bidding && h("small", { class: "contract" }, " ", bidding),
  );
}

/** @type {(pad: Pad, row: Row, side: number) => import("../dom.js").Child} */
function biddingNote({ form }, { entry: { contract, ender } }, side) {
  if (!contract) return form.ender === "made_bid" && ender === side && _("Made the bid");
  if (contract.side === null) return side === 0 && h("b", null, _("All passed"));
  if (side !== contract.side && side !== contract.partner) return null;
  const role =
    side === contract.side
      ? bidFace(contract.bid, form.says_nullo)
      : pgettext("sheet heading", "Partner");
  return [
    h("b", null, role),
    ` ${ngettext("{n} trick", "{n} tricks", contract.tricks[side] ?? 0)}`,
  ];
}
