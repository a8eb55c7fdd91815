/** The fields in which a pad's sides are named. */

import { field } from "../controls.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";

const LONGEST_NAME = 40;

/** @type {(value: string, attributes?: import("../dom.js").Attributes) => HTMLInputElement} */
export function nameInput(value, attributes) {
  const typing = { maxlength: LONGEST_NAME, autocomplete: "off", autocapitalize: "words" };
  return h("input", { value, ...typing, ...attributes });
}

/**
 * Fields that write into `names`. Enter goes on to the next field, and submits from the last.
 * @param {string[]} names
 * @param {boolean} arePairs
 */
export function nameFields(names, arePairs) {
  const inputs = names.map((name, side) => {
    const isLast = side === names.length - 1;
    const input = nameInput(name, {
      enterkeyhint: isLast ? "done" : "next",
      placeholder: standInName(side, arePairs),
    });
    input.addEventListener("input", () => {
      names[side] = input.value;
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || isLast) return;
      event.preventDefault();
      inputs[side + 1].focus();
    });
    return input;
  });
  /** @param {number} number */
  const label = (number) =>
    arePairs ? _("Side {number}", { number }) : _("Player {number}", { number });
  const fields = inputs.map((input, side) => field(label(side + 1), input));
  return h("div", { class: "name-fields" }, fields);
}

/**
 * The names, with a stand-in for any that was left empty.
 * @param {string[]} names
 * @param {boolean} arePairs
 */
export function completeNames(names, arePairs) {
  return names.map((name, side) => name.trim() || standInName(side, arePairs));
}

/** @type {(side: number, arePairs: boolean) => string} */
function standInName(side, arePairs) {
  if (arePairs) return side ? _("They") : _("We");
  return _("Player {number}", { number: side + 1 });
}
