/** The felt: the seats around it, and in the middle the bids, the kitty or the trick. */

import { cardElement } from "../../cards/card.js";
import { h } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { seatBadge, seatName, seatsFromLeft } from "../../table/parts/badge.js";
import { dropTarget } from "../../table/parts/drag.js";
import { scrollCue } from "../scroll-cue.js";
import { biddingGrid, seatWords } from "./auction.js";
import { contractFacts, drawContract, drawTricksTaken } from "./contract.js";
import { isPartner, positionOf } from "./sides.js";
import { drawKitty, drawLastTrick, drawTrick } from "./trick.js";
import { KITTY_SIZE } from "./words.js";

/** @import { Context, State, View } from "./types.js" */

const FAN_DEGREES = 6;

/** @type {(context: Context, isLingering: boolean) => HTMLElement} */
export function drawBoard(context, isLingering) {
  const { state } = context;
  const isAuction = state.view.phase === "auction";
  const board = h(
    "div",
    {
      class: ["five-hundred", isAuction ? "is-auction" : "is-play"],
      "data-players": state.seats.length,
    },
    seatsFromLeft(state).map((seat) => drawSeat(state, seat)),
    isAuction && biddingGrid(context),
    !isAuction && [
      drawContract(state),
      drawLastTrick(state),
      drawOpenHand(state),
      h(
        "div",
        { class: "middle", "data-key": "middle", "data-place": "middle" },
        drawMiddle(context, isLingering),
      ),
      drawTricksTaken(state),
    ],
    scrollCue(),
  );
  return dropTarget(board, "table");
}

/** @type {(context: Context, isLingering: boolean) => HTMLElement} */
function drawMiddle({ state, draft }, isLingering) {
  const { phase, contractor } = state.view;
  if (phase !== "bury") return drawTrick(state, isLingering || phase === "over");
  if (contractor === state.seat) return drawKitty(_("To bury"), draft.burying);
  return drawKitty(_("Kitty"), Array(KITTY_SIZE).fill(null));
}

/** @type {(state: State, seat: number) => HTMLElement} */
function drawSeat(state, seat) {
  const { view } = state;
  return h(
    "div",
    {
      class: ["player", `is-${positionOf(state, seat)}`],
      "data-key": `seat-${seat}`,
      "data-place": `seat-${seat}`,
    },
    seatBadge(state, seat, { tag: roleOf(state, seat), dimmed: seat === view.sitting_out }),
    view.phase === "auction" ? seatWords(state, seat) : heldCards(view.hand_sizes[seat]),
  );
}

/** @param {number} count */
function heldCards(count) {
  const backs = Array.from({ length: count }, () => cardElement(null));
  for (const [index, back] of backs.entries()) {
    back.style.rotate = `${(index - (count - 1) / 2) * FAN_DEGREES}deg`;
  }
  return h("div", { class: "held-cards card-row", "aria-hidden": true }, backs);
}

/** @type {(state: State, seat: number) => string | undefined} */
function roleOf(state, seat) {
  const { view } = state;
  if (seat === view.sitting_out) return _("Sits out");
  if (isPartner(state, seat)) return _("Partner");
  if (seat === view.contractor) return _("Contractor");
  const isDealer = (seat + 1) % view.players === view.starter;
  return isDealer && view.phase === "auction" ? _("Dealer") : undefined;
}

/** @param {State} state */
function drawOpenHand(state) {
  const { open_hand, contractor } = state.view;
  if (!open_hand?.length || contractor === null) return null;
  const isOwn = contractor === state.seat;
  const label = isOwn
    ? _("Everyone can see your hand")
    : _("{name}’s open hand", { name: seatName(state, contractor) });
  return h(
    "div",
    { class: "open-hand card-solo", "data-key": "open-hand", "data-place": "open-hand" },
    h("span", { class: "felt-label" }, label),
    !isOwn && h("div", { class: "card-row" }, open_hand.map(cardElement)),
  );
}

/**
 * One step of a finished deal: every hand, beside the card that it has played to the trick.
 * @type {(places: View & {hands: string[][], kitty: string[]}, state: State) => HTMLElement}
 */
export function drawFaceUp(places, state) {
  const isFinished = places.trick.length === 0;
  const played = new Map(isFinished ? places.last_trick : places.trick);
  /** @type {(place: string, cards: string[]) => HTMLElement} */
  const row = (place, cards) =>
    h("div", { class: "card-row", "data-place": place }, cards.map(cardElement));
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
        card ? cardElement(card) : h("span", { class: "card-gap" }),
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
  return h("div", { class: "five-hundred-face-up" }, heading, hands);
}
