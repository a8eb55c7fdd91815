/** Rummy in words: moves made, moves to make, and what the player owes. */

import { cardName, cardNames } from "../../cards/names.js";
import { _, ngettext } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";
import { readMove } from "./moves.js";

/** @import { LogEntry } from "../../table/types.js" */
/** @import { State } from "./types.js" */

/** A longer pick-up is told by its number of cards. */
const MOST_CARDS_NAMED = 3;

/** @type {(entry: LogEntry, state: State) => string} */
export function describe({ seat, move, cards: shown }, state) {
  const { verb, pieces, number } = readMove(move);
  const name = seatName(state, seat);
  const isNamed = shown.length > 0 && shown.length <= MOST_CARDS_NAMED;
  const words = { name, cards: cardNames(pieces.length > 0 ? pieces : shown) };
  switch (verb) {
    case "draw":
      return isNamed
        ? _("{name} draws the {cards}", words)
        : _("{name} draws from the stock", words);
    case "take":
      if (isNamed) return _("{name} takes the {cards} from the pile", words);
      return ngettext(
        "{name} takes {n} card from the pile",
        "{name} takes {n} cards from the pile",
        number,
        words,
      );
    case "call":
      if (isNamed) return _("{name} calls “Rummy!” and takes the {cards}", words);
      return ngettext(
        "{name} calls “Rummy!” and takes {n} card",
        "{name} calls “Rummy!” and takes {n} cards",
        number,
        words,
      );
    case "meld":
      return _("{name} melds the {cards}", words);
    case "add":
      return _("{name} lays off the {cards}", words);
    case "swap":
      return _("{name} swaps the {cards} for a joker", words);
    case "discard":
      return pieces.length > 0
        ? _("{name} discards the {cards}", words)
        : _("{name} discards a card", words);
    default:
      return _("{name} ends the deal, with nothing left to draw", words);
  }
}

/** @param {string} move */
export function nameMove(move) {
  const { verb, pieces, number } = readMove(move);
  const cards = cardNames(pieces);
  switch (verb) {
    case "draw":
      return _("Draw from the stock");
    case "take":
      return ngettext("Take {n} card from the pile", "Take {n} cards from the pile", number);
    case "call":
      return ngettext("Call “Rummy!” for {n} card", "Call “Rummy!” for {n} cards", number);
    case "meld":
      return _("Meld the {cards}", { cards });
    case "add":
      return _("Lay off the {cards}", { cards });
    case "swap":
      return _("Swap the {cards} for a joker", { cards });
    case "discard":
      return _("Discard the {cards}", { cards });
    default:
      return _("End the deal");
  }
}

/** @type {(pile: string[], count: number) => string} */
export function takeInWords(pile, count) {
  if (count > pile.length) return nameMove(`take ${count}`);
  const card = cardName(pile[pile.length - count]);
  return count === 1
    ? _("Take the {card}", { card })
    : _("Take {n} cards, down to the {card}", { n: count, card });
}

/**
 * What the player on turn can or must do, with no cards chosen.
 * @param {State} state
 */
export function instruction({ view, legal_moves, rules, seat }) {
  if (view.phase !== "draw" && !view.may_lay[seat ?? 0]) {
    return _("No melds on your first turn. Choose a card to discard.");
  }
  if (view.duty) return dutyInWords(view.duty, rules.options.pile_fine);
  if (view.phase !== "draw") return _("Choose cards to meld, or one to discard.");
  const canTake = legal_moves.some((move) => move.startsWith("take"));
  if (legal_moves.includes("stop")) {
    return canTake
      ? _("The stock is empty. Take from the pile, or end the deal.")
      : _("The stock is empty.");
  }
  if (!canTake) return _("Draw from the stock.");
  if (rules.options.pile_take === "any_depth")
    return _("Draw, or tap the card in the pile to dig to.");
  return _("Draw, or take from the pile.");
}

/** @type {(duty: import("../../wire.js").DutyDict, fine: number) => string} */
function dutyInWords({ kind, cards, is_forced, laid, is_card_laid }, fine) {
  const card =
    cards.length === 1
      ? _("the {card}", { card: cardName(cards[0]) })
      : _("one of the cards marked “!”");
  const penalty =
    is_forced || fine === 0 ? "" : ` ${_("Otherwise you are fined {fine}.", { fine })}`;
  if (kind === "add_alone") return _("Lay off {card}, which you called.", { card });
  if (kind === "any_new_meld") return _("You must lay a new meld this turn.") + penalty;
  if (kind === "three_with_taken" && !is_card_laid && laid < 2) {
    return _("Lay {n} more cards this turn, including {card}.", { n: 3 - laid, card }) + penalty;
  }
  if (kind === "three_cards" || (kind === "three_with_taken" && is_card_laid)) {
    return (
      ngettext("Lay {n} more card this turn.", "Lay {n} more cards this turn.", 3 - laid) + penalty
    );
  }
  if (kind === "new_meld") return _("You must use {card} in a new meld.", { card }) + penalty;
  return _("You must meld or lay off {card}.", { card }) + penalty;
}
