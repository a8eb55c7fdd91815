/** The felt: the seats around it, and in the middle the bids, the kitty or the trick. */

import { cardElement } from "../../cards/card.js";
import { h } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { seatBadge, seatName, seatsFromLeft } from "../../table/parts/badge.js";
import { dropTarget } from "../../table/parts/drag.js";
import { roomyScreen } from "../../table/parts/hand.js";
import { scrollCue } from "../../table/parts/scroll-cue.js";
import { heldCards, roundTable } from "../round-table.js";
import { biddingGrid, seatWords } from "./auction.js";
import { drawContract, drawTricksTaken } from "./contract.js";
import { isCalling, partnerGrid } from "./partner.js";
import { callsPartners, isPartner } from "./sides.js";
import { drawKitty, drawLastTrick, drawTrick } from "./trick.js";

/** @import { Context, State } from "./types.js" */

/** @type {(context: Context, isLingering: boolean) => HTMLElement} */
export function drawBoard(context, isLingering) {
  const { state } = context;
  const isAuction = state.view.phase === "auction";
  const grid = isAuction ? biddingGrid(context) : isCalling(state) && partnerGrid(context);
  const players = seatsFromLeft(state).map((seat) => drawSeat(state, seat, Boolean(grid)));
  // A spectator looks over seat 0's shoulder.
  const near = state.seat === null && h("div", { class: "edge is-near" }, players.shift());
  const board = h(
    "div",
    {
      class: ["five-hundred", grid ? "is-auction" : "is-play", roomyScreen.matches && "is-round"],
      "data-players": state.seats.length,
    },
    h("div", { class: "players", "data-key": "players" }, near, roundTable(players)),
    grid || [
      drawContract(state),
      drawLastTrick(state),
      drawOpenHand(state),
      drawUnusedCards(state),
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
  const { phase, kitty_size } = state.view;
  if (phase !== "bury") return drawTrick(state, isLingering || phase === "over");
  if (state.legal_moves.length > 0) return drawKitty(_("To bury"), draft.burying, kitty_size);
  return drawKitty(_("Kitty"), Array(kitty_size).fill(null), kitty_size);
}

/** @type {(state: State, seat: number, showsBids: boolean) => HTMLElement} */
function drawSeat(state, seat, showsBids) {
  return h(
    "div",
    { class: "player", "data-key": `seat-${seat}`, "data-place": `seat-${seat}` },
    seatBadge(state, seat, standingOf(state, seat)),
    showsBids ? seatWords(state, seat) : heldCards(state.view.hand_sizes[seat]),
  );
}

/**
 * What a seat's name plate says. Where teams may be secret, each seat counts its own tricks.
 * @type {(state: State, seat: number) => {tag?: string, detail?: HTMLElement, dimmed: boolean}}
 */
export function standingOf(state, seat) {
  const { seats_out, tricks, phase } = state.view;
  const label = ngettext("{n} trick", "{n} tricks", tricks[seat]);
  const count = h("b", { class: "trick-count", role: "img", "aria-label": label }, tricks[seat]);
  const isCounted = callsPartners(state) && (phase === "play" || phase === "over");
  return {
    tag: roleOf(state, seat),
    detail: isCounted ? count : undefined,
    dimmed: seats_out.includes(seat),
  };
}

/** @type {(state: State, seat: number) => string | undefined} */
function roleOf(state, seat) {
  const { view } = state;
  if (view.seats_out.includes(seat)) return _("Sits out");
  if (seat === view.partner) return _("Partner");
  if (isPartner(state, seat) && !callsPartners(state)) return _("Partner");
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

/** @param {State} state */
function drawUnusedCards({ view: { stock_size } }) {
  const label = ngettext("{n} card left out", "{n} cards left out", stock_size);
  return (
    stock_size > 0 &&
    h(
      "div",
      { class: "unused-cards", "data-key": "unused" },
      cardElement(null),
      h("span", { class: "felt-label" }, label),
    )
  );
}
