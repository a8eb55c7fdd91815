/** Melds on the table. A band under the cards says who scores each of them. */

import { cardElement } from "../../cards/card.js";
import { cardNames } from "../../cards/names.js";
import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { initials, seatName } from "../../table/parts/badge.js";

/** @import { State, View } from "./types.js" */
/** @typedef {{pieces: string[], seats: number[]}} Meld */

/** A band under this many cards has room for a name. */
const CARDS_FOR_A_NAME = 3;
const MOST_LINES = 5;

/** @type {(view: View, index: number) => Meld} */
export function meldAt({ melds, meld_seats }, index) {
  return { pieces: melds[index], seats: meld_seats[index] };
}

/**
 * All melds, as large as they can be.
 * @param {State} state
 * @param {(meld: HTMLElement, index: number) => HTMLElement} [equip] Makes a meld interactive.
 */
export function drawMelds(state, equip = (meld) => meld) {
  const { view } = state;
  const melds = view.melds.map((_pieces, index) => {
    const meld = drawMeld(state, meldAt(view, index));
    meld.dataset.place = meld.dataset.key = `meld-${index}`;
    return equip(meld, index);
  });
  const style = melds.length > 0 && { "--fitted-width": fittedWidth(view.melds) };
  return h("div", { class: "melds", "data-key": "melds", style }, melds);
}

/**
 * The widest card at which the melds fit their room, on any number of lines. It is a CSS
 * expression, so that it follows the screen without being drawn again.
 * @param {string[][]} melds
 */
function fittedWidth(melds) {
  const widths = Array.from({ length: Math.min(melds.length, MOST_LINES) }, (_unused, index) => {
    const perLine = Math.ceil(melds.length / (index + 1));
    const starts = [...melds.keys()].filter((start) => start % perLine === 0);
    const across = starts.map((start) => {
      const line = melds.slice(start, start + perLine);
      const covered = line.flat().length - line.length;
      const spare = `${line.length} * var(--spare-width) - ${covered} * 2px`;
      return `(100cqw - ${spare}) / (${line.length} + ${covered} * (1 - var(--card-overlap)))`;
    });
    const down = `(var(--room) / ${starts.length} - var(--spare-height)) / var(--widths-high)`;
    return `min(${down}, ${across})`;
  });
  return `max(${widths})`;
}

/** @type {(state: State, meld: Meld) => HTMLElement} */
export function drawMeld(state, meld) {
  const shares = sharesOf(meld);
  const bands = shares.map(({ seat, pieces }) =>
    h(
      "span",
      { class: "meld-band", "data-seat": seat, style: { "--cards": pieces.length } },
      pieces.length >= CARDS_FOR_A_NAME ? seatName(state, seat) : initials(state, seat),
    ),
  );
  const spoken = shares.map(({ seat, pieces }) =>
    _("{cards}, scored by {name}", { cards: cardNames(pieces), name: seatName(state, seat) }),
  );
  return h(
    "div",
    { class: "meld", role: "img", "aria-label": spoken.join("; ") },
    plainCards(meld.pieces),
    h("span", { class: "meld-bands", "aria-hidden": true }, bands),
  );
}

/** @param {string[]} cards */
export function plainCards(cards) {
  return h("span", { class: "card-row" }, cards.map(cardElement));
}

/**
 * A meld cut wherever the seat that scores it changes.
 * @param {Meld} meld
 */
function sharesOf({ pieces, seats }) {
  const starts = [...seats.keys()].filter((index) => seats[index] !== seats[index - 1]);
  return starts.map((start, n) => ({
    seat: seats[start],
    pieces: pieces.slice(start, starts[n + 1]),
  }));
}
