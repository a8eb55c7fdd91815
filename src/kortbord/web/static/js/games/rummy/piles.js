/** The stock, and the pile: spread out, or squared so that only its top card shows. */

import { cardButton, cardElement } from "../../cards/card.js";
import { h, icon } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { draggable, dropTarget } from "../../table/parts/drag.js";
import { fan, keyed, roomyScreen } from "../../table/parts/hand.js";
import { arrowGroup, pressable } from "../../table/parts/press.js";
import { readMove } from "./moves.js";
import { takeInWords } from "./words.js";

/** @import { State } from "./types.js" */
/** @import { Play } from "./board.js" */

/** A pile that is taken whole needs no room to tap a card of one's choice. */
const PILE_PER_ROW = { phone: 10, whole: 12, roomy: 18 };

/** @type {(state: State, play: Play) => HTMLElement} */
export function drawPiles(state, play) {
  const attributes = { class: "rummy-piles", "data-key": "piles" };
  return h("div", attributes, stock(state, play), pile(state, play));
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
    h("span", { class: "heap-size", "aria-hidden": true }, size),
  );
}

/** @type {(state: State, play: Play) => HTMLElement} */
function pile(state, play) {
  const { view } = state;
  const canDiscard = play.fitting.some(({ verb }) => verb === "discard");
  const cards = keyed(view.pile).map(({ key }, index) => pileCard(state, play, key, index));
  if (cards.length === 0) cards.push(pileGap(state, play));
  const room = roomyScreen.matches ? "roomy" : isTakenWhole(state) ? "whole" : "phone";
  const row = fan(cards, PILE_PER_ROW[room]);
  const size = view.pile_size;
  const canTakeAll = isTakenWhole(state) && state.legal_moves.includes(`take ${size}`);
  row.classList.toggle("is-target", canTakeAll && size > 1);
  // Once the deal is over, the view has the whole pile again.
  const isSquared = state.rules.options.pile_visible === "top" && view.pile.length < 2;
  const looks = [
    "pile",
    canDiscard && "is-target",
    isSquared && "is-squared",
    isSquared && size > 2 && "is-thick",
  ];
  const node = h(
    "div",
    { class: looks, "data-place": "pile" },
    row,
    isSquared && h("span", { class: "heap-size", "aria-hidden": true }, size),
  );
  const label = ngettext("Discard pile, {n} card", "Discard pile, {n} cards", size);
  return arrowGroup(dropTarget(node, "pile"), label);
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
  const deepest = Math.max(0, view.pile.length - hint.number);
  const isHinted = ["take", "call"].includes(hint.verb) && index === deepest;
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
  return isTop || !isTakenWhole(state) ? depth : state.view.pile_size;
}

/** @param {State} state */
function isTakenWhole({ rules }) {
  return ["whole", "top_or_whole"].includes(rules.options.pile_take);
}

/** @type {(card: HTMLElement, take: () => unknown) => void} */
function takeByDragging(card, take) {
  draggable(card, { onDrop: (target) => target.startsWith("hand") && take() });
}
