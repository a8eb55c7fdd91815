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
/** The most cards on the table at which each size is used. */
const DENSITIES = { sparse: 12, busy: 30 };

/** @type {(view: View, index: number) => Meld} */
export function meldAt({ melds, meld_seats }, index) {
  return { pieces: melds[index], seats: meld_seats[index] };
}

/**
 * All melds, drawn smaller as they grow in number.
 * @param {State} state
 * @param {(meld: HTMLElement, index: number) => HTMLElement} [equip] Makes a meld interactive.
 */
export function drawMelds(state, equip = (meld) => meld) {
  const { view } = state;
  const count = view.melds.flat().length;
  const density = Object.entries(DENSITIES).find(([, most]) => count <= most)?.[0] ?? "packed";
  const melds = view.melds.map((_pieces, index) => {
    const meld = drawMeld(state, meldAt(view, index));
    meld.dataset.place = meld.dataset.key = `meld-${index}`;
    return equip(meld, index);
  });
  return h("div", { class: "melds", "data-key": "melds", "data-density": density }, melds);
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
