/** The fields in which a pad's sides are named. */

import { isSameName } from "../club/name-chips.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { field } from "../widgets/controls.js";

const LONGEST_NAME = 40;
const MOST_PARTNERED = 6;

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

/** @type {(names: string[], name: string) => boolean} */
export function isSeated(names, name) {
  return names.some((side) => [side, ...side.split("&")].some((each) => isSameName(each, name)));
}

/**
 * The names once one has been tapped: it leaves its side, or takes the first free place. After
 * that it makes a new side, or else partners, who sit apart, as the taps go round the table.
 * @param {string[]} names
 * @param {string} name
 * @param {number[] | null} counts How many sides there can be, if they are single players.
 */
export function toggleName(names, name, counts) {
  const sides = names.map((side) => {
    const people = counts || isSameName(side, name) ? [side] : side.split("&");
    return people.map((person) => person.trim()).filter(Boolean);
  });
  const own = sides.findIndex((side) => isSeated(side, name));
  const smallest = sides.reduce((least, side) => (side.length < least.length ? side : least));
  if (own >= 0) {
    sides[own] = sides[own].filter((person) => !isSeated([person], name));
    if (counts?.includes(sides.length - 1)) sides.splice(own, 1);
  } else if (
    smallest.length === 0 ||
    (!counts && sides.flat().length < MOST_PARTNERED && sides.length < 5)
  ) {
    smallest.push(name);
  } else if (counts?.includes(sides.length + 1)) {
    sides.push([name]);
  }
  return sides.map((side) => side.join(" & "));
}

/** @type {(side: number, arePairs: boolean) => string} */
function standInName(side, arePairs) {
  if (arePairs) return side ? _("They") : _("We");
  return _("Player {number}", { number: side + 1 });
}
