/** The middle of the table: the stock, the spread pile, the melds, and any hands that lie open. */

import { cardButton, cardElement } from "../../cards/card.js";
import { h, icon } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { seatMark, seatName, seatsFromLeft } from "../../table/parts/badge.js";
import { draggable, dropTarget } from "../../table/parts/drag.js";
import { fan, keyed, roomyScreen } from "../../table/parts/hand.js";
import { arrowGroup, pressable } from "../../table/parts/press.js";
import { scrollCue } from "../scroll-cue.js";
import { drawMelds } from "./melds.js";
import { readMove } from "./moves.js";
import { takeInWords } from "./words.js";

/** @import { State } from "../../table/types.js" */
/**
 * @typedef {object} Play What the player has in mind.
 * @property {import("./intents.js").Intents} intents
 * @property {import("./moves.js").Move[]} fitting The moves that fit the chosen cards.
 * @property {boolean} hasChosen
 * @property {boolean} [hasFailed] The server could not be asked what fits them.
 * @property {string | null} hinted
 */

const PILE_PER_ROW = { phone: 10, roomy: 20 };

/** @type {(state: State, play: Play) => HTMLElement} */
export function drawBoard(state, play) {
  const { view } = state;
  const open = view.open_hands ? seatsFromLeft(state) : [];
  return h(
    "div",
    { class: "rummy" },
    h("div", { class: "rummy-piles", "data-key": "piles" }, stock(state, play), pile(state, play)),
    melds(state, play),
    open.length > 0 && openHands(state, view.open_hands, open),
    scrollCue(),
  );
}

/**
 * A step of a finished deal.
 * @type {(places: any, state: State) => HTMLElement}
 */
export function drawFaceUp(places, state) {
  /** @type {(place: string, label: string, cards: string[]) => HTMLElement} */
  const row = (place, label, cards) =>
    cardLine(place, h("span", { class: "felt-label" }, label), cards);
  return h(
    "div",
    { class: "rummy" },
    openHands(state, places.hands, [...state.seats.keys()]),
    drawMelds(state, places),
    row("pile", _("Discard pile"), places.pile),
    row("stock", _("Stock, from the top"), places.stock),
  );
}

/** @type {(state: State, hands: string[][], seats: number[]) => HTMLElement} */
function openHands(state, hands, seats) {
  const lines = seats.map((seat) => {
    const owner = h("span", { class: "felt-label" }, seatMark(state, seat), seatName(state, seat));
    return cardLine(`seat-${seat}`, owner, hands[seat]);
  });
  return h("div", { class: "open-hands", "data-key": "open" }, lines);
}

/** @type {(place: string, label: HTMLElement, cards: string[]) => HTMLElement} */
function cardLine(place, label, cards) {
  const attributes = { class: "card-line", "data-key": place, "data-place": place };
  return h("div", attributes, label, h("div", null, cards.map(cardElement)));
}

/** @type {(state: State, play: Play) => HTMLElement} */
function stock({ view, legal_moves, seat }, { intents, hinted }) {
  const size = view.stock_size;
  const label = ngettext("Stock, {n} card", "Stock, {n} cards", size);
  const top = cardButton(null, label);
  if (size === 0)
    top.replaceChildren(
      h("span", { class: "card-gap" }, legal_moves.includes("draw") && icon("shuffle")),
    );
  top.classList.toggle("is-target", legal_moves.includes("draw"));
  top.classList.toggle("is-hinted", hinted === "draw");
  pressable(top, { key: "stock", onPress: () => legal_moves.includes("stop") || intents.draw() });
  if (legal_moves.includes("draw")) takeByDragging(top, () => intents.draw());
  top.disabled = seat === null;
  return h(
    "div",
    { class: ["stock", size > 2 && "is-thick"], "data-place": "stock" },
    top,
    h("span", { class: "stock-size", "aria-hidden": true }, size),
  );
}

/** @type {(state: State, play: Play) => HTMLElement} */
function pile(state, play) {
  const { view } = state;
  const canDiscard = play.fitting.some(({ verb }) => verb === "discard");
  const cards = keyed(view.pile).map(({ key }, index) => pileCard(state, play, key, index));
  if (cards.length === 0) cards.push(pileGap(state, play));
  const perRow = roomyScreen.matches ? PILE_PER_ROW.roomy : PILE_PER_ROW.phone;
  const row = fan(cards, perRow);
  const canTakeAll = isTakenWhole(state) && state.legal_moves.includes(`take ${cards.length}`);
  row.classList.toggle("is-target", canTakeAll && cards.length > 1);
  const spread = h(
    "div",
    { class: ["pile", canDiscard && "is-target"], "data-place": "pile" },
    row,
  );
  return arrowGroup(dropTarget(spread, "pile"), _("Discard pile"));
}

/** @type {(state: State, play: Play, key: string, index: number) => HTMLElement} */
function pileCard(state, { intents, hinted }, key, index) {
  const { view, legal_moves } = state;
  if (state.seat === null) return cardElement(view.pile[index]);
  const count = takeFor(state, view.pile.length - index);
  const canTake = legal_moves.includes(`take ${count}`);
  const card = cardButton(view.pile[index]);
  if (canTake) {
    card.ariaDescription = takeInWords(view.pile, count);
    takeByDragging(card, () => intents.take(count));
  }
  const hint = readMove(hinted ?? "");
  const isHinted = ["take", "call"].includes(hint.verb) && hint.number === view.pile.length - index;
  card.classList.toggle("is-target", canTake && (count === 1 || !isTakenWhole(state)));
  card.classList.toggle("is-hinted", isHinted);
  const isLaying = view.turn === state.seat && view.phase === "play";
  return pressable(card, {
    key,
    onPress: () => (isLaying ? intents.discard() : intents.take(count)),
  });
}

/** @type {(state: State, play: Play) => HTMLElement} */
function pileGap({ view, seat }, { intents }) {
  const gap = h("span", { class: "card-gap" });
  if (seat === null || view.turn !== seat) return gap;
  return pressable(gap, { key: "gap", label: _("Discard"), onPress: () => intents.discard() });
}

/**
 * How many cards a tap at this depth in the pile asks for.
 * @type {(state: State, depth: number) => number}
 */
function takeFor(state, depth) {
  const isTop = depth === 1 && state.rules.options.pile_take === "top_or_whole";
  return isTop || !isTakenWhole(state) ? depth : state.view.pile.length;
}

/** @param {State} state */
function isTakenWhole({ rules }) {
  return rules.options.pile_take !== "any_depth";
}

/** @type {(card: HTMLElement, take: () => unknown) => void} */
function takeByDragging(card, take) {
  draggable(card, { onDrop: (target) => target.startsWith("hand") && take() });
}

/** @type {(state: State, play: Play) => HTMLElement} */
function melds(state, { intents, fitting, hasChosen, hinted }) {
  const hint = readMove(hinted ?? "");
  const all = drawMelds(state, state.view, (meld, index) => {
    meld.classList.toggle(
      "is-target",
      fitting.some(({ number }) => number === index),
    );
    meld.classList.toggle(
      "is-hinted",
      ["add", "swap"].includes(hint.verb) && hint.number === index,
    );
    const onPress = () => hasChosen && intents.lay(["add", "swap"], index);
    return pressable(dropTarget(meld, `meld:${index}`), { key: `meld-${index}`, onPress });
  });
  if (state.view.melds.length === 0)
    all.append(h("p", { class: "no-melds" }, _("Melds are laid here")));
  return arrowGroup(dropTarget(all, "melds"), _("Melds"));
}
