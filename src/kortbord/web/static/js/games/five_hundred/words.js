/** Five Hundred's moves and prompts as sentences. */

import { bidName } from "../../cards/bids.js";
import { cardName, cardNames, suitName } from "../../cards/names.js";
import { _, ngettext, pgettext } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";

/** @import { LogEntry } from "../../table/types.js" */
/** @import { Context, State, View } from "./types.js" */

export const KITTY_SIZE = 3;

/** @param {string} bid */
const spokenBid = (bid) => bidName(bid).toLowerCase();

/** @type {(entry: LogEntry, state: State) => string} */
export function describe(entry, state) {
  const name = seatName(state, entry.seat);
  return [deed(entry.move, name), consequence(entry, state)].filter(Boolean).join(". ");
}

/** @type {(move: string, name: string) => string} */
function deed(move, name) {
  const [verb, word] = move.split(" ");
  if (verb === "pass") return _("{name} passes", { name });
  if (verb === "bid") return _("{name} bids {bid}", { name, bid: spokenBid(word) });
  if (verb === "bury") return _("{name} buries three cards", { name });
  if (verb === "name")
    return _("{name} names {suit} for the joker", { name, suit: suitName(word) });
  return _("{name} plays the {card}", { name, card: cardName(word) });
}

/**
 * What a move settled: the auction, or a trick.
 * @type {(entry: LogEntry, state: State) => string}
 */
function consequence(entry, state) {
  const { view } = state;
  if (view.phase !== "auction" && entry === view.log[view.auction.length - 1]) {
    if (view.contract === null || view.contractor === null) return _("All passed");
    const values = { name: seatName(state, view.contractor), bid: spokenBid(view.contract) };
    return _("{name} wins the auction with {bid}", values);
  }
  const winner = winnerAfter(entry, view);
  return winner === null ? "" : _("{name} takes the trick", { name: seatName(state, winner) });
}

/**
 * Who took the trick that this move finished: the seat that led to the next.
 * @type {(entry: LogEntry, view: View) => number | null}
 */
export function winnerAfter(entry, view) {
  const plays = view.log.filter(({ move }) => move.startsWith("play "));
  const played = plays.indexOf(entry) + 1;
  if (played === 0 || played % view.last_trick.length !== 0) return null;
  return plays[played]?.seat ?? view.last_winner;
}

/** @param {string} move */
export function nameMove(move) {
  const [verb, ...words] = move.split(" ");
  if (verb === "pass") return pgettext("auction", "Pass");
  if (verb === "bid") return _("Bid {bid}", { bid: spokenBid(words[0]) });
  if (verb === "bury") return _("Bury {cards}", { cards: cardNames(words) });
  if (verb === "name") return _("Name {suit} for the joker", { suit: suitName(words[0]) });
  return _("Play the {card}", { card: cardName(words[0]) });
}

/**
 * What the player can do now; nothing while they wait.
 * @param {Context} context
 */
export function prompt({ state, draft }) {
  const { view, legal_moves } = state;
  if (view.phase === "over") return undefined;
  if (view.sitting_out !== null && view.sitting_out === state.seat) {
    return _("You sit out while your partner plays misère");
  }
  if (legal_moves.length === 0) return undefined;
  if (view.phase === "auction") return _("Choose a bid, or pass");
  if (view.phase === "bury") return buryingPrompt(KITTY_SIZE - draft.burying.length);
  if (view.led === null) return _("Lead a card");
  const suit = suitName(view.led);
  return view.hand_suits.includes(view.led)
    ? _("Follow {suit}", { suit })
    : _("You have no {suit}", { suit });
}

/** @param {number} left */
function buryingPrompt(left) {
  if (left === 0) return _("Bury these three, or change your pick");
  return ngettext("Pick {n} card to bury", "Pick {n} cards to bury", left);
}
