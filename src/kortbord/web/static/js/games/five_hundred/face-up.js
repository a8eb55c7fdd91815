/** One step of a finished deal: every hand, beside the card that it has played to the trick. */

import { cardElement } from "../../cards/card.js";
import { h } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";
import { contractFacts } from "./contract.js";
import { crown, faceOf } from "./trick.js";

/** @import { State, View } from "./types.js" */

/** @type {(places: View & {hands: string[][], kitty: string[], stock?: string[]}, state: State) => HTMLElement} */
export function drawFaceUp(places, state) {
  const isFinished = places.trick.length === 0;
  const played = new Map(isFinished ? places.last_trick : places.trick);
  const hands = places.hands.map((cards, seat) => {
    const card = played.get(seat);
    const detail = ngettext("{n} trick", "{n} tricks", places.tricks[seat]);
    return h(
      "div",
      { class: "face-up-hand" },
      h("div", null, h("strong", null, seatName(state, seat)), " · ", detail),
      row(`hand-${seat}`, cards),
      h(
        "div",
        { class: "face-up-play", "data-place": `trick-${seat}` },
        card ? cardElement(faceOf(places, card)) : h("span", { class: "card-gap" }),
        isFinished && seat === places.last_winner && crown(),
      ),
    );
  });
  const facts = places.phase !== "auction" && contractFacts({ ...state, view: places });
  const heading = h(
    "div",
    { class: "row spread" },
    h("div", { class: "row" }, h("span", null, _("Kitty")), row("kitty", places.kitty)),
    h("div", { class: "contract" }, facts),
  );
  const unused =
    places.stock &&
    h(
      "div",
      { class: "face-up-hand" },
      h("div", null, ngettext("{n} card left out", "{n} cards left out", places.stock.length)),
      row("unused", places.stock),
    );
  return h("div", { class: "five-hundred-face-up" }, heading, hands, unused);
}

/** @type {(place: string, cards: string[]) => HTMLElement} */
function row(place, cards) {
  return h("div", { class: "card-row", "data-place": place }, cards.map(cardElement));
}
