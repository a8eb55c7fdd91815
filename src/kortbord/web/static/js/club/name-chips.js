/** A club's names as buttons, so that nobody has to type, or misspell, their own. */

import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";

/**
 * The element is hidden until `offer` gives it names. Call `mark` when `isChosen` may have changed.
 * @param {string} label
 * @param {{isChosen: (name: string) => boolean, onTap: (name: string) => void}} choice
 */
export function nameChips(label, { isChosen, onTap }) {
  const row = h("div", { class: "row" });
  const caption = h("p", { class: "muted small", "aria-hidden": true }, label);
  const group = { class: "stack", role: "group", "aria-label": label, hidden: true };
  const element = h("div", group, caption, row);

  function mark() {
    for (const chip of row.children) chip.ariaPressed = String(isChosen(chip.textContent));
  }

  /** @param {string} name */
  function chip(name) {
    function onclick() {
      onTap(name);
      mark();
    }
    return h("button", { type: "button", class: "button", onclick }, name);
  }

  /** @param {string[]} names */
  function offer(names) {
    fill(row, names.map(chip));
    element.hidden = names.length === 0;
    mark();
  }

  return { element, offer, mark };
}

/**
 * Names that fill one field.
 * @param {HTMLInputElement} input
 */
export function chipsFor(input, label = _("Tap your name")) {
  const chips = nameChips(label, {
    isChosen: (name) => isSameName(name, input.value),
    onTap(name) {
      input.value = name;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    },
  });
  input.addEventListener("input", chips.mark);
  return chips;
}

/** @type {(one: string, other: string) => boolean} */
export function isSameName(one, other) {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}
