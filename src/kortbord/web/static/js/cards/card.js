/** `<playing-card card="QH">`: a picture of a card, face down without the attribute. */

import { h } from "../dom.js";
import { drawFace } from "./faces.js";
import { cardName } from "./names.js";

/** @type {Map<string, SVGElement>} Copying a face is much quicker than drawing it. */
const faces = new Map();

class PlayingCard extends HTMLElement {
  static observedAttributes = ["card"];

  /** Drawing waits until the card is on the page: most that a table makes never get there. */
  #isStale = true;

  connectedCallback() {
    if (this.#isStale) this.draw();
  }

  attributeChangedCallback() {
    this.#isStale = true;
    if (this.isConnected) this.draw();
  }

  draw() {
    const text = this.getAttribute("card");
    this.#isStale = false;
    this.setAttribute("role", "img");
    this.setAttribute("aria-label", cardName(text));
    this.replaceChildren(...(text === null ? [] : [faceOf(text)]));
  }
}

/** @param {string} text */
function faceOf(text) {
  const face = faces.get(text) ?? drawFace(text);
  faces.set(text, face);
  return face.cloneNode(true);
}

/**
 * @param {string | null} text A card such as "7H" or "X=8H", or null for a back.
 * @returns {HTMLElement}
 */
export function cardElement(text) {
  const card = new PlayingCard();
  if (text !== null) card.setAttribute("card", text);
  return card;
}

/**
 * A card that can be tapped.
 * @param {string | null} text
 * @param {string} [label] What a screen reader calls it.
 */
export function cardButton(text, label = cardName(text)) {
  const card = cardElement(text);
  card.setAttribute("aria-hidden", "true");
  return h("button", { type: "button", class: "card-button", "aria-label": label }, card);
}

function redrawAll() {
  faces.clear();
  for (const card of document.querySelectorAll("playing-card")) {
    if (card instanceof PlayingCard) card.draw();
  }
}

customElements.define("playing-card", PlayingCard);
new MutationObserver(redrawAll).observe(document.documentElement, {
  attributeFilter: ["data-corners"],
});
