/** The arrow that points at what a step names, and keeps other taps from reaching the table. */

import { h } from "../dom.js";

/** @type {Record<string, (name: string) => string>} The kinds of thing that a step can point at. */
const SELECTORS = {
  button: (name) => `.action-bar [data-action="${name}"]`,
  card: (name) => `.hand .card-button:has([card="${name}"])`,
  key: (name) => `[data-key="${name}"]`,
  layout: (seat) => `.golf-layout[data-key="${seat}"]`,
  pile: (name) => `.pile .card-button:has([card="${name}"])`,
  place: (name) => `[data-place="${name}"]`,
};
/** Of a card in a fan, only a strip at the left is sure to show. */
const STRIP_PX = 26;

export class Pointer {
  /** @type {Element | undefined} */
  #target;
  #mayTap = false;
  #arrow = h("div", { class: "lesson-arrow", hidden: true });
  #root;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onStray Told of a tap on anything else on the table.
   */
  constructor(root, onStray) {
    this.#root = root;
    document.body.append(this.#arrow);
    const guard = (/** @type {Event} */ event) => {
      const tapped = /** @type {Element} */ (event.target);
      // A button may be another way to the step's move, and the tutor refuses any other move.
      const isOnTheWay = this.#target?.contains(tapped) || tapped.closest(".action-bar");
      if ((this.#mayTap && isOnTheWay) || !tapped.closest(".table-board, .dock")) return;
      event.stopPropagation();
      onStray();
    };
    root.addEventListener("click", guard, { capture: true });
    this.#follow();
  }

  /**
   * Points at the first of these things that is not already chosen.
   * @type {(things: string[], mayTap: boolean) => void}
   */
  aim(things, mayTap) {
    const found = things.map((thing) => {
      const [kind, name] = thing.split(" ");
      return this.#root.querySelector(SELECTORS[kind](name));
    });
    const target = found.find((node) => node?.getAttribute("aria-pressed") !== "true") ?? undefined;
    if (target !== this.#target) target?.scrollIntoView({ block: "nearest" });
    target?.classList.add(target.matches(".card-button") ? "is-hinted" : "is-pointed-at");
    [this.#target, this.#mayTap] = [target, mayTap];
  }

  /** Cards glide and boards scroll, so the arrow is placed anew for each frame. */
  #follow() {
    const box = this.#target?.getBoundingClientRect();
    this.#arrow.hidden = !box;
    if (box) {
      const isFanned = this.#target?.matches(":is(.hand, .pile) .card-button");
      const left = box.left + (isFanned ? STRIP_PX : box.width) / 2;
      Object.assign(this.#arrow.style, { left: `${left}px`, top: `${box.top}px` });
    }
    requestAnimationFrame(() => this.#follow());
  }
}
