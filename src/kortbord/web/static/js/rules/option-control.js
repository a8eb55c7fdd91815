/** The form control for one option, made from its declaration. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { dropdown, field, segmented, stepper, toggle } from "../widgets/controls.js";

/** @import { Value } from "./link.js" */
/** @import { Option } from "./presets.js" */

/** Choices whose labels together are no longer than this fit side by side on a phone. */
const SEGMENTED_LETTERS = 30;

/**
 * @param {Option} option
 * @param {Value} value
 * @param {Value} standard The preset's value, which is shown once the two differ.
 * @param {(value: Value) => void} onChange
 */
export function optionControl(option, value, standard, onChange) {
  const reminder = _("Standard: {value}", { value: describe(option, standard) });
  const mark = h("small", { class: "option-standard", hidden: value === standard }, reminder);
  const control = CONTROLS[option.kind](option, value, (changed) => {
    mark.hidden = changed === standard;
    onChange(changed);
  });
  return h("div", { class: "option", "data-option": option.name }, control, mark);
}

/** @typedef {(option: Option, value: Value, onChange: (value: Value) => void) => Node} Control */

/** @type {Control} */
function switchControl({ label, help }, value, onChange) {
  return toggle({ label, help, checked: value === true, onChange });
}

/** @type {Control} */
function choiceControl(option, value, onChange) {
  const { label, help } = option;
  const choices = choicesOf(option);
  if (choices.map((choice) => choice.label).join("").length > SEGMENTED_LETTERS) {
    return field(label, dropdown({ choices, value, onChange }), help);
  }
  return h("div", null, segmented({ label, choices, value, onChange }), h("small", null, help));
}

/** @type {Control} */
function numberControl({ label, help, low, high, none_label }, value, onChange) {
  let number = typeof value === "number" ? value : low;
  /** @param {string} caption */
  const counter = (caption) =>
    stepper({
      label: caption,
      value: number,
      min: low,
      max: high,
      step: stepFor(high - low),
      onChange: (changed) => {
        number = changed;
        onChange(changed);
      },
    });
  if (none_label === null) return h("div", null, counter(label), h("small", null, help));

  const ownValue = counter(_("Own value"));
  ownValue.hidden = value === null;
  const select = dropdown({
    choices: [
      { value: true, label: none_label },
      { value: false, label: _("Own value") },
    ],
    value: value === null,
    onChange: (isNone) => {
      ownValue.hidden = isNone;
      onChange(isNone ? null : number);
    },
  });
  return h("div", null, field(label, select, help), ownValue);
}

const CONTROLS = { switch: switchControl, choice: choiceControl, number: numberControl };

/**
 * A step that crosses a range in a few taps. Any number in between can be typed.
 * @param {number} range
 */
function stepFor(range) {
  if (range > 1000) return 50;
  return range > 100 ? 10 : 1;
}

/** @param {Option} option */
function choicesOf({ choices, none_label }) {
  return none_label === null ? choices : [{ value: null, label: none_label }, ...choices];
}

/**
 * @param {Option} option
 * @param {Value} value
 */
function describe(option, value) {
  return choicesOf(option).find((choice) => choice.value === value)?.label ?? Number(value);
}
