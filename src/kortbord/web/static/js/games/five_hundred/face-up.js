/** One step of a finished deal: every hand, beside the card that it has played to the trick. */

import { cardElement } from "../../cards/card.js";
import { h } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";
import { contractFacts } from "./contract.js";
import { crown, faceOf } from "./trick.js";

/** @import { FaceUp, State } from "./types.js" */

/** @type {(state: State, hidden: FaceUp) => HTMLElement} */
export function drawFaceUp(state, hidden) {
  const { view } = state;
  const isFinished = view.trick.length === 0;
  const played = new Map(isFinished ? view.last_trick : view.trick);
  const hands = hidden.hands.map((cards, seat) => {
    const card = played.get(seat);
    const detail = ngettext("{n} trick", "{n} tricks", view.tricks[seat]);
    return h(
      "div",
      { class: "face-up-hand" },
      h("div", null, h("strong", null, seatName(state, seat)), " · ", detail),
      row(`hand-${seat}`, cards),
      h(
        "div",
        { class: "face-up-play", "data-place": `trick-${seat}` },
        card ? cardElement(faceOf(view, card)) : h("span", { class: "card-gap" }),
        isFinished && seat === view.last_winner && crown(),
      ),
    );
  });
  const facts = view.phase !== "auction" && contractFacts(state);
  const heading = h(
    "div",
    { class: "row spread" },
    h("div", { class: "row" }, h("span", null, _("Kitty")), row("kitty", hidden.kitty)),
    h("div", { class: "contract" }, facts),
  );
  const unused =
    hidden.stock &&
    h(
      "div",
      { class: "face-up-hand" },
      h("div", null, ngettext("{n} card left out", "{n} cards left out", hidden.stock.length)),
      row("unused", hidden.stock),
    );
  const style = { "--players": view.players };
  return h("div", { class: "five-hundred-face-up", style }, heading, hands, unused);
}

/** @type {(place: string, cards: string[]) => HTMLElement} */
function row(place, cards) {
  return h("div", { class: "card-row", "data-place": place }, cards.map(cardElement));
}
