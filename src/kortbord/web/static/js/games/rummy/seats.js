/** The players: how each stands in the deal, and their cards, shown or not. */

import { cardElement } from "../../cards/card.js";
import { h } from "../../dom.js";
import { _, formatNumber, ngettext } from "../../i18n.js";
import { seatBadge, seatMark, seatName } from "../../table/parts/badge.js";
import { heldCards } from "../round-table.js";

/** @import { State } from "./types.js" */

/**
 * What a seat's name plate says beside its total: the points laid so far, and any fine.
 * @type {(state: State, seat: number) => {detail: HTMLElement, tag?: string}}
 */
export function standingOf({ view, phase, seat: own }, seat) {
  const [laid, fine] = [view.laid_points[seat], view.fine_points[seat]];
  const label = ngettext("{n} point laid", "{n} points laid", laid);
  // Once the deal is over, the total has them.
  const points =
    phase === "playing" &&
    laid > 0 &&
    h("b", { class: "laid-points", role: "img", "aria-label": label }, `+${formatNumber(laid)}`);
  const size = seat !== own && handSize(view.hand_sizes[seat]);
  const detail = h("span", { class: "standing" }, points, size);
  if (view.went_out === seat) return { detail, tag: _("Out") };
  return { detail, tag: fine > 0 ? _("Fine: {fine}", { fine }) : undefined };
}

/** @param {number} size */
function handSize(size) {
  const label = ngettext("{n} card", "{n} cards", size);
  return h("b", { class: "hand-size", role: "img", "aria-label": label }, size);
}

/**
 * A name plate for the strip above a phone's board.
 * @type {(state: State, seat: number) => HTMLElement}
 */
export function drawPlate(state, seat) {
  const badge = seatBadge(state, seat, standingOf(state, seat));
  if (!state.view.open_hands) badge.dataset.place = `seat-${seat}`;
  return badge;
}

/**
 * A player at the edge of a roomy board.
 * @type {(state: State, seat: number) => HTMLElement}
 */
export function drawPlayer(state, seat) {
  const { open_hands, hand_sizes } = state.view;
  const badge = seatBadge(state, seat, standingOf(state, seat));
  const place = `seat-${seat}`;
  if (open_hands) {
    const cards = h("div", { class: "open-hands" }, cardLine(place, null, open_hands[seat]));
    return h("div", { class: "player", "data-key": place }, badge, cards);
  }
  const attributes = { class: "player", "data-key": place, "data-place": place };
  return h("div", attributes, badge, heldCards(hand_sizes[seat]));
}

/** @type {(state: State, hands: string[][], seats: number[]) => HTMLElement} */
export function openHands(state, hands, seats) {
  const lines = seats.map((seat) => {
    const owner = h("span", { class: "felt-label" }, seatMark(state, seat), seatName(state, seat));
    return cardLine(`seat-${seat}`, owner, hands[seat]);
  });
  return h("div", { class: "open-hands", "data-key": "open" }, lines);
}

/** @type {(place: string, label: HTMLElement | null, cards: string[]) => HTMLElement} */
export function cardLine(place, label, cards) {
  const attributes = { class: "card-line", "data-key": place, "data-place": place };
  return h("div", attributes, label, h("div", null, cards.map(cardElement)));
}
