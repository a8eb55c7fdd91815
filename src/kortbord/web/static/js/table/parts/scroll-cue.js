/** Arrows at the edges of a board or a dock that has more than fits. */

import { prefersReducedMotion } from "../../device/settings.js";
import { h, icon } from "../../dom.js";
import { untouched } from "./patch.js";

/** Each end of it is marked, and a mark that is out of sight brings out the arrow after it. */
class ScrollCue extends HTMLElement {
  /** @type {IntersectionObserver | undefined} */
  #observer;

  connectedCallback() {
    this.#observer = new IntersectionObserver(
      (marks) => {
        for (const mark of marks) mark.target.classList.toggle("is-beyond", !mark.isIntersecting);
      },
      { root: this.closest(".table-board") },
    );
    for (const mark of this.querySelectorAll("i")) this.#observer.observe(mark);
  }

  disconnectedCallback() {
    this.#observer?.disconnect();
  }
}

/** The last child of what is scrolled. Keyboards and screen readers scroll by themselves. */
export function scrollCue() {
  const cue = new ScrollCue();
  cue.setAttribute("aria-hidden", "true");
  cue.append(h("i"), arrow(cue, -1), h("i"), arrow(cue, 1));
  return untouched(cue, "cue");
}

/** @type {(cue: HTMLElement, direction: 1 | -1) => HTMLElement} */
function arrow(cue, direction) {
  const onclick = () => {
    const scroller = scrollerOf(cue);
    const behavior = prefersReducedMotion() ? "auto" : "smooth";
    scroller?.scrollBy({ top: direction * scroller.clientHeight * 0.7, behavior });
  };
  return h("span", { class: direction < 0 ? "is-up" : "is-down", onclick }, icon("chevron-down"));
}

/**
 * Upright the dock scrolls with the board, and sideways by itself.
 * @type {(element: Element) => Element | null}
 */
function scrollerOf({ parentElement: parent }) {
  return !parent || getComputedStyle(parent).overflowY === "auto" ? parent : scrollerOf(parent);
}

customElements.define("scroll-cue", ScrollCue);
