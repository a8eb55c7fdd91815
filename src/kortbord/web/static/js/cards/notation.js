/**
 * A card's text, taken apart. A joker's rank and suit are what it stands for, and may be empty.
 * @typedef {{rank: string, suit: string, isJoker: boolean}} Card
 */

/**
 * Reads "7H", "11S", "X", "X=8H", "X=K" or "X=S".
 * @param {string} text
 * @returns {Card}
 */
export function readCard(text) {
  const [, joker, rank = "", suit = ""] = /^(X=?)?(1[123]|[2-9TJQKA])?([SHDC])?$/.exec(text) ?? [];
  if (!joker && !(rank && suit)) throw new RangeError(`"${text}" is not a card`);
  return { rank, suit, isJoker: Boolean(joker) };
}
