/** The cards in the middle of the table: the trick, the last trick and the kitty. */

import { cardElement } from "../../cards/card.js";
import { cardName } from "../../cards/names.js";
import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { seatMark, seatName } from "../../table/parts/badge.js";
import { positionOf } from "./sides.js";
import { KITTY_SIZE } from "./words.js";

/** @import { State, Trick, View } from "./types.js" */

/**
 * A played card's face. Without trumps, the joker shows the suit that it was given.
 * @type {(view: View, card: string) => string}
 */
function faceOf(view, card) {
  if (card !== "X" || view.trumps) return card;
  const lead = view.log?.find(({ move }) => move.startsWith("play X="));
  const suit = view.joker_suit ?? lead?.move.slice(-1);
  return suit ? `X=${suit}` : card;
}

/** @type {(state: State, play: Trick[0], winner: number | null) => Record<string, string>} */
function spoken(state, [seat, card], winner) {
  const values = { name: seatName(state, seat), card: cardName(faceOf(state.view, card)) };
  const label =
    seat === winner ? _("{name} won with the {card}", values) : `${values.name}: ${values.card}`;
  return { role: "img", "aria-label": label };
}

/**
 * Each card lies before the seat that played it. A finished trick has its winner crowned.
 * @type {(state: State, isFinished: boolean) => HTMLElement}
 */
export function drawTrick(state, isFinished) {
  const { view } = state;
  const winner = isFinished ? view.last_winner : null;
  const cards = (isFinished ? view.last_trick : view.trick).map(([seat, card]) =>
    h(
      "div",
      {
        class: ["trick-card", `is-${positionOf(state, seat)}`, seat === winner && "is-winner"],
        "data-key": seat,
        "data-place": `trick-${seat}`,
        ...spoken(state, [seat, card], winner),
      },
      cardElement(faceOf(view, card)),
      seat === winner && h("span", { class: "trick-crown" }, icon("crown")),
    ),
  );
  return h(
    "div",
    { class: "trick", "data-key": "trick", role: "group", "aria-label": _("This trick") },
    cards,
  );
}

/** @param {State} state */
export function drawLastTrick(state) {
  const { last_trick, last_winner } = state.view;
  const cards = last_trick.map(([seat, card]) =>
    h(
      "span",
      { class: seat === last_winner && "is-winner", ...spoken(state, [seat, card], last_winner) },
      cardElement(faceOf(state.view, card)),
      seat === last_winner
        ? h("span", { class: "trick-crown" }, icon("crown"))
        : seatMark(state, seat),
    ),
  );
  return h(
    "div",
    { class: "last-trick card-solo", "data-key": "last-trick" },
    h("span", { class: "felt-label" }, _("Last trick")),
    h(
      "div",
      null,
      cards.length > 0 ? cards : state.seats.map(() => h("span", { class: "card-gap" })),
    ),
  );
}

/**
 * The kitty's three places, filled from the left.
 * @type {(label: string, cards: (string | null)[]) => HTMLElement}
 */
export function drawKitty(label, cards) {
  const places = Array.from({ length: KITTY_SIZE }, (_unused, index) =>
    index < cards.length ? cardElement(cards[index]) : h("span", { class: "card-gap" }),
  );
  return h(
    "div",
    { class: "kitty", "data-key": "kitty" },
    h("div", { class: "card-row" }, places),
    h("span", { class: "felt-label" }, label),
  );
}
