/** The bidding grid: every bid with its value, what is still open, and who has bid what. */

import { bidFace, bidName, readBid } from "../../cards/bids.js";
import { h } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { seatMark, seatName } from "../../table/parts/badge.js";
import { arrowGroup, pressable } from "../../table/parts/press.js";
import { isInkle, nameMove } from "./words.js";

/** @import { Action } from "../../table/types.js" */
/** @import { Context, Rung, State } from "./types.js" */

/** @param {State} state */
const ladder = (state) => state.rules.reference.bids;

/** @type {(state: State, bid: string) => number} */
export const bidValue = (state, bid) => ladder(state).find((rung) => rung.bid === bid)?.value ?? 0;

/** @param {number} value */
const points = (value) => ngettext("{n} point", "{n} points", value);

/** @param {Context} context */
export function biddingGrid(context) {
  const hasPairs = context.state.seats.length === 4;
  const rungs = ladder(context.state).filter(({ bid }) => hasPairs || bid !== "double-misere");
  /** @param {Rung[]} some */
  const cells = (some) => some.map((rung) => bidCell(context, rung));
  const grid = h(
    "div",
    { class: "bid-grid", "data-key": "bids", "data-place": "middle" },
    cells(rungs.filter(({ bid }) => readBid(bid))),
    h("div", { class: "bid-miseres" }, cells(rungs.filter(({ bid }) => !readBid(bid)))),
  );
  return arrowGroup(grid, _("Bids"));
}

/** @type {(context: Context, rung: Rung) => HTMLElement} */
function bidCell({ shell, state, draft }, { bid, value, is_inkle }) {
  const { says_nullo } = state.rules.reference;
  const move = `bid ${bid}`;
  const isOffered = state.legal_moves.includes(move);
  const isOpen = state.legal_moves.length > 0 ? isOffered : isAboveStandingBid(state, bid);
  const bidder = state.view.auction.find(([, word]) => word === bid)?.[0];
  const cell = h(
    "button",
    { type: "button", class: ["bid-cell", isOpen && "paper", draft.hint === move && "is-hinted"] },
    bidFace(bid, says_nullo),
    h("span", { class: "bid-value" }, is_inkle ? _("inkle") : value),
    bidder !== undefined && seatMark(state, bidder),
  );
  const bidBy = bidder !== undefined && _("bid by {name}", { name: seatName(state, bidder) });
  return pressable(cell, {
    key: bid,
    label: [bidName(bid, says_nullo), is_inkle ? _("inkle") : points(value), bidBy]
      .filter(Boolean)
      .join(", "),
    pressed: draft.bid === bid,
    disabled: !isOffered,
    onPress() {
      if (!isOffered) return shell.attempt(move);
      draft.bid = draft.bid === bid ? null : bid;
      return shell.redraw();
    },
  });
}

/** @type {(state: State, bid: string) => boolean} */
function isAboveStandingBid(state, bid) {
  const order = ladder(state).map((rung) => rung.bid);
  return state.view.auction.every(([, word]) => order.indexOf(word) < order.indexOf(bid));
}

/** @type {(context: Context) => Action[]} */
export function auctionActions({ shell, state, draft: { bid } }) {
  return [
    { key: "pass", label: nameMove("pass", state), shortcut: "p", run: () => shell.play("pass") },
    {
      key: "bid",
      label: bid ? nameMove(`bid ${bid}`, state) : _("Choose a bid"),
      detail: bid ? worth(state, bid) : undefined,
      tone: bid ? "primary" : "plain",
      shortcut: "b",
      disabled: !bid,
      run: () => shell.play(`bid ${bid}`),
    },
  ];
}

/** @type {(state: State, bid: string) => string} */
function worth(state, bid) {
  return isInkle(state, bid) ? _("only a signal") : points(bidValue(state, bid));
}

/**
 * What a seat has said in the auction, its latest word last.
 * @type {(state: State, seat: number) => HTMLElement}
 */
export function seatWords(state, seat) {
  const words = state.view.auction.filter(([speaker]) => speaker === seat);
  return h(
    "div",
    { class: "seat-words" },
    words.map(([, word]) =>
      h(
        "span",
        { class: ["seat-word", word !== "pass" && "paper"] },
        bidFace(word, state.rules.reference.says_nullo),
      ),
    ),
  );
}

/**
 * The whole auction in order, for looking back once play has begun.
 * @param {State} state
 */
export function auctionList(state) {
  const rows = state.view.auction.map(([seat, word]) =>
    h(
      "li",
      { class: "list-item" },
      seatMark(state, seat),
      h("span", { class: "grow" }, seatName(state, seat)),
      bidFace(word, state.rules.reference.says_nullo),
    ),
  );
  return h("ol", { class: "list" }, rows);
}
