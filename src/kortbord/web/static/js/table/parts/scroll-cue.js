/** Arrows at the edges of a board that has more than fits. */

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
  cue.append(h("i"), arrow("is-up", -1), h("i"), arrow("is-down", 1));
  return untouched(cue, "cue");
}

/** @type {(name: string, direction: number) => HTMLElement} */
function arrow(name, direction) {
  const onclick = () => {
    const scroller = document.querySelector(".table-board");
    const behavior = prefersReducedMotion() ? "auto" : "smooth";
    scroller?.scrollBy({ top: direction * scroller.clientHeight * 0.7, behavior });
  };
  return h("span", { class: name, onclick }, icon("chevron-down"));
}

customElements.define("scroll-cue", ScrollCue);
