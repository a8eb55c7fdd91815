/** Cards as they are spoken, in the player's language. */

import { _, formatList, pgettext } from "../i18n.js";
import { readCard } from "./notation.js";

export { cornerLetter } from "./letters.js";

/** @type {Record<string, () => string>} */
const RANKS = {
  A: () => pgettext("spoken rank", "ace"),
  2: () => pgettext("spoken rank", "two"),
  3: () => pgettext("spoken rank", "three"),
  4: () => pgettext("spoken rank", "four"),
  5: () => pgettext("spoken rank", "five"),
  6: () => pgettext("spoken rank", "six"),
  7: () => pgettext("spoken rank", "seven"),
  8: () => pgettext("spoken rank", "eight"),
  9: () => pgettext("spoken rank", "nine"),
  T: () => pgettext("spoken rank", "ten"),
  11: () => pgettext("spoken rank", "eleven"),
  12: () => pgettext("spoken rank", "twelve"),
  13: () => pgettext("spoken rank", "thirteen"),
  J: () => pgettext("spoken rank", "jack"),
  Q: () => pgettext("spoken rank", "queen"),
  K: () => pgettext("spoken rank", "king"),
};

/** @type {Record<string, () => string>} */
const SUITS = {
  S: () => pgettext("spoken suit", "spades"),
  H: () => pgettext("spoken suit", "hearts"),
  D: () => pgettext("spoken suit", "diamonds"),
  C: () => pgettext("spoken suit", "clubs"),
};

/** @param {string} rank */
export const rankName = (rank) => RANKS[rank]();

/** @param {string} suit */
export const suitName = (suit) => SUITS[suit]();

/** @param {string | null} text A card, or null for one that lies face down. */
export function cardName(text) {
  if (text === null) return _("face-down card");
  const { rank, suit, isJoker } = readCard(text);
  const name = naturalName(rank, suit);
  if (!isJoker) return name;
  return name ? _("joker as {card}", { card: name }) : pgettext("spoken rank", "joker");
}

/** @param {(string | null)[]} texts */
export function cardNames(texts) {
  return formatList(texts.map(cardName));
}

/** @type {(rank: string, suit: string) => string} */
function naturalName(rank, suit) {
  if (rank && suit) {
    return pgettext("spoken card", "{rank} of {suit}", {
      rank: rankName(rank),
      suit: suitName(suit),
    });
  }
  if (rank) return rankName(rank);
  return suit && suitName(suit);
}
