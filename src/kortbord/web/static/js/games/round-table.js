/** Players seated round a board: up its left side, along the far one and down the right. */

import { cardElement } from "../cards/card.js";
import { h } from "../dom.js";

const FAN_DEGREES = 6;
const MOST_BACKS = 13;

/**
 * How many of so many players sit on each of the two sides, and how many at the far end.
 * @param {number} count
 */
export function seating(count) {
  const side = count > 7 ? 3 : Math.min(2, Math.floor(count / 2));
  return { side, far: count - 2 * side };
}

/**
 * The three edges of the table, for a grid with the areas "left", "far" and "right".
 * @param {HTMLElement[]} players Clockwise from the viewer's left.
 */
export function roundTable(players) {
  const { side, far } = seating(players.length);
  const edges = {
    left: players.slice(0, side),
    far: players.slice(side, side + far),
    right: players.slice(side + far),
  };
  return Object.entries(edges).map(
    ([edge, seated]) =>
      seated.length > 0 && h("div", { class: `edge is-${edge}`, "data-key": edge }, seated),
  );
}

/**
 * A hand as the others see it.
 * @param {number} size
 */
export function heldCards(size) {
  const backs = Array.from({ length: Math.min(size, MOST_BACKS) }, () => cardElement(null));
  for (const [index, back] of backs.entries()) {
    back.style.rotate = `${(index - (backs.length - 1) / 2) * FAN_DEGREES}deg`;
  }
  return h("div", { class: "held-cards card-row", "aria-hidden": true }, backs);
}
