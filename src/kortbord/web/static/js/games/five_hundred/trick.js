/** The cards in the middle of the table: the trick, the last trick and the kitty. */

import { cardElement } from "../../cards/card.js";
import { cardName } from "../../cards/names.js";
import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { seatMark, seatName } from "../../table/parts/badge.js";
import { pressable } from "../../table/parts/press.js";
import { openSheet } from "../../widgets/dialogs.js";

/** @import { State, Trick, View } from "./types.js" */

/** @type {Record<number, number[][]>} Where the cards lie, in card widths from the middle. */
// biome-ignore format: one trick to a line, clockwise from the player
const SPOTS = {
  2: [[0, 0.73], [0, -0.73]],
  3: [[0, 0.73], [-0.62, -0.73], [0.62, -0.73]],
  4: [[0, 0.73], [-1.04, 0], [0, -0.73], [1.04, 0]],
  5: [[0, 0.85], [-1.04, 0.6], [-0.54, -0.85], [0.54, -0.85], [1.04, 0.6]],
  6: [[0, 0.85], [-1.04, 0.72], [-1.04, -0.72], [0, -0.85], [1.04, -0.72], [1.04, 0.72]],
};

export const crown = () => h("span", { class: "trick-crown" }, icon("crown"));

/**
 * A played card's face. Without trumps, the joker shows the suit that it was given.
 * @type {(view: View, card: string) => string}
 */
export function faceOf(view, card) {
  if (card !== "X" || view.trumps) return card;
  const lead = view.log.find(({ move }) => move.startsWith("play X="));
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
        class: ["trick-card", seat === winner && "is-winner"],
        style: spotOf(state, seat),
        "data-key": seat,
        "data-place": `trick-${seat}`,
        ...spoken(state, [seat, card], winner),
      },
      cardElement(faceOf(view, card)),
      seat === winner && crown(),
    ),
  );
  return h(
    "div",
    { class: "trick", "data-key": "trick", role: "group", "aria-label": _("This trick") },
    cards,
  );
}

/** @type {(state: State, seat: number) => Record<string, number>} */
function spotOf(state, seat) {
  const players = state.seats.length;
  const [x, y] = SPOTS[players][(seat - (state.seat ?? 0) + players) % players];
  return { "--x": x, "--y": y };
}

/**
 * Pressing it shows who played what.
 * @param {State} state
 */
export function drawLastTrick(state) {
  const { last_trick, last_winner, players } = state.view;
  if (last_winner === null) return null;
  const cards = last_trick.map(([seat, card]) =>
    h(
      "span",
      {
        class: seat === last_winner && "is-winner",
        "data-seat": seat,
        ...spoken(state, [seat, card], last_winner),
      },
      cardElement(faceOf(state.view, card)),
    ),
  );
  const button = h(
    "button",
    { type: "button", class: "last-trick card-solo", "aria-haspopup": "dialog" },
    h("span", { class: "felt-label" }, _("Last trick")),
    h("span", { class: "last-cards", style: { "--players": players } }, cards),
    h("span", { class: "last-winner" }, crown(), h("span", null, seatName(state, last_winner))),
  );
  return pressable(button, { key: "last-trick", onPress: () => showLastTrick(state) });
}

/** @param {State} state */
function showLastTrick(state) {
  const { last_trick, last_winner } = state.view;
  const rows = last_trick.map(([seat, card]) =>
    h(
      "li",
      { class: "list-item" },
      seatMark(state, seat),
      h("span", { class: "grow" }, seatName(state, seat)),
      seat === last_winner && h("b", { class: "badge gold" }, _("Took the trick")),
      cardElement(faceOf(state.view, card)),
    ),
  );
  openSheet({ title: _("Last trick"), content: h("ol", { class: "list trick-list" }, rows) });
}

/**
 * The kitty's places, filled from the left.
 * @type {(label: string, cards: (string | null)[], size: number) => HTMLElement}
 */
export function drawKitty(label, cards, size) {
  const places = Array.from({ length: size }, (_unused, index) =>
    index < cards.length ? cardElement(cards[index]) : h("span", { class: "card-gap" }),
  );
  return h(
    "div",
    { class: "kitty", "data-key": "kitty", style: { "--cards": size } },
    h("div", { class: "card-row" }, places),
    h("span", { class: "felt-label" }, label),
  );
}
