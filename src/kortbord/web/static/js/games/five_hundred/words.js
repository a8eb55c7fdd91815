/** Five Hundred's moves and prompts as sentences. */

import { bidName } from "../../cards/bids.js";
import { cardName, cardNames, suitName } from "../../cards/names.js";
import { _, ngettext, pgettext } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";

/** @import { LogEntry } from "../../table/types.js" */
/** @import { Context, State, View } from "./types.js" */

/** @type {(state: State, bid: string) => string} */
const spokenBid = (state, bid) => bidName(bid, state.rules.reference.says_nullo).toLowerCase();

/** @type {(state: State, bid: string) => boolean} */
export function isInkle({ rules }, bid) {
  return rules.reference.bids.some((rung) => rung.bid === bid && rung.is_inkle);
}

/** @type {(entry: LogEntry, state: State) => string} */
export function describe(entry, state) {
  const told = [deed(entry, state), revelation(entry, state), consequence(entry, state)];
  return told.filter(Boolean).join(". ");
}

/** @type {(entry: LogEntry, state: State) => string} */
function deed({ seat, move }, state) {
  const name = seatName(state, seat);
  const [verb, ...words] = move.split(" ");
  const [word] = words;
  switch (verb) {
    case "pass":
      return _("{name} passes", { name });
    case "bid":
      return isInkle(state, word)
        ? _("{name} inkles {bid}", { name, bid: spokenBid(state, word) })
        : _("{name} bids {bid}", { name, bid: spokenBid(state, word) });
    case "bury":
      if (word) return _("{name} buries the {cards}", { name, cards: cardNames(words) });
      return ngettext("{name} buries {n} card", "{name} buries {n} cards", state.view.kitty_size, {
        name,
      });
    case "partner":
      return _("{name} calls the {card} for a partner", { name, card: cardName(word) });
    case "alone":
      return _("{name} plays alone", { name });
    case "name":
      return _("{name} names {suit} for the joker", { name, suit: suitName(word) });
    default:
      return word
        ? _("{name} plays the {card}", { name, card: cardName(word) })
        : _("{name} plays a card", { name });
  }
}

/** @type {(entry: LogEntry, state: State) => string | false} */
function revelation({ seat, move }, state) {
  const name = seatName(state, seat);
  return move === `play ${state.view.called_card}` && _("{name} is the partner", { name });
}

/**
 * What a move settled: the auction, or a trick.
 * @type {(entry: LogEntry, state: State) => string}
 */
function consequence(entry, state) {
  const { view } = state;
  if (view.phase !== "auction" && entry === view.log[view.auction.length - 1]) {
    if (view.contract === null || view.contractor === null) return withoutContract(view);
    const values = { name: seatName(state, view.contractor), bid: spokenBid(state, view.contract) };
    return _("{name} wins the auction with {bid}", values);
  }
  const winner = winnerAfter(entry, view);
  return winner === null ? "" : _("{name} takes the trick", { name: seatName(state, winner) });
}

/**
 * Why an auction gave no contract.
 * @param {View} view
 */
export function withoutContract({ auction }) {
  const hasBids = auction.some(([, word]) => word !== "pass");
  return hasBids ? _("Only inkles were bid") : _("All passed");
}

/**
 * Who took the trick that this move finished.
 * @type {(entry: LogEntry, view: View) => number | null}
 */
export function winnerAfter(entry, { log, players, seats_out, trick_winners }) {
  const played = log.filter(({ move }) => move.startsWith("play")).indexOf(entry) + 1;
  return trick_winners[played / (players - seats_out.length) - 1] ?? null;
}

/** @type {(move: string, state: State) => string} */
export function nameMove(move, state) {
  const [verb, ...words] = move.split(" ");
  switch (verb) {
    case "pass":
      return pgettext("auction", "Pass");
    case "bid":
      return isInkle(state, words[0])
        ? _("Inkle {bid}", { bid: spokenBid(state, words[0]) })
        : _("Bid {bid}", { bid: spokenBid(state, words[0]) });
    case "bury":
      return _("Bury {cards}", { cards: cardNames(words) });
    case "partner":
      return _("Call the {card}", { card: cardName(words[0]) });
    case "alone":
      return _("Play alone");
    case "name":
      return _("Name {suit} for the joker", { suit: suitName(words[0]) });
    default:
      return _("Play the {card}", { card: cardName(words[0]) });
  }
}

/**
 * What the player can do now; nothing while they wait.
 * @param {Context} context
 */
export function prompt({ state, draft }) {
  const { view, legal_moves } = state;
  if (view.phase === "over") return undefined;
  const bid = view.contract ? spokenBid(state, view.contract) : "";
  if (view.seats_out.some((seat) => seat === state.seat)) {
    return _("You sit out while your partner plays {bid}", { bid });
  }
  if (legal_moves.length === 0) return undefined;
  if (view.phase === "auction") return _("Choose a bid, or pass");
  if (view.phase === "bury") return buryingPrompt(view.kitty_size - draft.burying.length);
  if (view.phase === "partner")
    return _("Whoever holds the card you call joins you in {bid}", { bid });
  if (view.led === null) return _("Lead a card");
  const suit = suitName(view.led);
  return view.hand_suits.includes(view.led)
    ? _("Follow {suit}", { suit })
    : _("You have no {suit}", { suit });
}

/** @param {number} left */
function buryingPrompt(left) {
  if (left === 0) return _("Bury these, or change your pick");
  return ngettext("Pick {n} card to bury", "Pick {n} cards to bury", left);
}
