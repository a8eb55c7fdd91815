/** Arrows at the edges of a board that has more than fits. The style sheet decides when they show. */

import { h, icon } from "../dom.js";
import { prefersReducedMotion } from "../settings.js";
import { addBehaviour } from "../table/parts/behaviours.js";

/** The last child of what is scrolled. Keyboards and screen readers scroll by themselves. */
export function scrollCue() {
  const attributes = { class: "scroll-cue", "data-key": "cue", "aria-hidden": true };
  return h("div", attributes, arrow("is-up", -1), arrow("is-down", 1));
}

/** @type {(name: string, direction: number) => HTMLElement} */
function arrow(name, direction) {
  const node = h("span", { class: name }, icon("chevron-down"));
  const onPress = () => {
    const scroller = document.querySelector(".table-board");
    const behavior = prefersReducedMotion() ? "auto" : "smooth";
    scroller?.scrollBy({ top: direction * scroller.clientHeight * 0.7, behavior });
  };
  addBehaviour(node, { onPress });
  return node;
}
