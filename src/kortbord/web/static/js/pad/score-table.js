/** The pad itself: names and totals above, and a row for each deal with its running totals. */

import { bidFace } from "../cards/bids.js";
import { h, icon } from "../dom.js";
import { _, formatNumber, ngettext } from "../i18n.js";
import { dealHeading, dealName } from "./state.js";

/** @import { Pad, Row } from "./state.js" */

/**
 * @param {Pad} pad
 * @param {(row: Row) => void} [onCorrect] Without it, the rows cannot be tapped.
 */
export function scoreTable(pad, onCorrect) {
  const headings = pad.names.map((_name, side) => sideHeading(pad, side));
  return h(
    "table",
    { class: "score-table", style: { "--sides": pad.names.length } },
    h("caption", { class: "visually-hidden" }, _("Scores and running totals")),
    h("thead", null, h("tr", null, h("th", { scope: "col" }, dealHeading(pad)), headings)),
    h(
      "tbody",
      null,
      pad.rows.map((row, index) => dealRow(pad, row, index + 1, onCorrect)),
    ),
  );
}

/** @type {(pad: Pad, side: number) => HTMLElement} */
function sideHeading(pad, side) {
  const isWinner = pad.winners.includes(side);
  return h(
    "th",
    { scope: "col", class: isWinner && "winner", "data-side": side },
    h("span", { class: "name", title: pad.names[side] }, pad.names[side]),
    " ",
    h("b", { class: "total" }, isWinner && icon("crown"), formatNumber(pad.totals[side])),
  );
}

/** @type {(pad: Pad, row: Row, number: number, onCorrect?: (row: Row) => void) => HTMLElement} */
function dealRow(pad, row, number, onCorrect) {
  const label = _("Correct or remove: {deal}", { deal: dealName(pad, number) });
  const button = { type: "button", "aria-label": label, "data-focus": row.id };
  return h(
    "tr",
    { class: !row.totals && "uncounted", onclick: onCorrect && (() => onCorrect(row)) },
    h("th", { scope: "row" }, onCorrect ? h("button", button, number, icon("edit")) : number),
    pad.names.map((_name, side) => scoreCell(row, side)),
  );
}

/** @type {(row: Row, side: number) => HTMLElement} */
function scoreCell({ scores, totals, entry: { contract } }, side) {
  const isBidder = contract && (contract.side ?? 0) === side;
  const taken = contract?.side === side && contract.tricks[side];
  return h(
    "td",
    null,
    h("span", { class: ["score", scores[side] < 0 && "negative"] }, formatNumber(scores[side])),
    h("span", { class: "visually-hidden" }, totals ? `, ${_("in all")} ` : ", "),
    h("small", { class: "running" }, totals ? formatNumber(totals[side]) : _("not counted")),
    isBidder &&
      h(
        "small",
        { class: "contract" },
        " ",
        h("b", null, contract.side === null ? _("All passed") : bidFace(contract.bid)),
        taken !== false && ` ${ngettext("{n} trick", "{n} tricks", taken)}`,
      ),
  );
}
