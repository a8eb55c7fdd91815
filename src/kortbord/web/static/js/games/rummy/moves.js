/** Reading rummy's move texts. Which of them are legal is for the server to say. */

/**
 * @typedef {object} Move
 * @property {string} text
 * @property {string} verb
 * @property {string[]} pieces Its cards, with jokers as declared.
 * @property {string[]} cards Its cards, as they are held.
 * @property {number} number The meld it goes to, or how many cards it takes; else NaN.
 */

/** @type {(text: string) => Move} */
export function readMove(text) {
  const [verb, ...words] = text.split(" ");
  const number = /^\d+$/.test(words.at(-1) ?? "") ? Number(words.pop()) : Number.NaN;
  return { text, verb, pieces: words, cards: words.map(heldAs), number };
}

/** @param {string} piece */
function heldAs(piece) {
  return piece.split("=")[0];
}

/**
 * The same text for the same cards in any order.
 * @param {string[]} cards
 */
export function signature(cards) {
  return cards.toSorted().join(" ");
}
