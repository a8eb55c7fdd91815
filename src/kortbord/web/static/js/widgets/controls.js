/** Labelled form controls, built on native inputs so that keyboards and screen readers work. */

import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { randomId } from "../random.js";

/**
 * An input or select under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  const { title, note } = captions(control, label, help);
  return h("label", { class: "field" }, title, control, note);
}

/**
 * One of a few short choices, side by side.
 * @template T
 * @param {object} control
 * @param {string} control.label
 * @param {readonly {value: T, label: import("../dom.js").Child, lang?: string}[]} control.choices
 * @param {T} control.value
 * @param {(value: T) => void} control.onChange
 */
export function segmented({ label, choices, value, onChange }) {
  const name = randomId(4);
  const segments = choices.map((choice) => {
    const checked = choice.value === value;
    const onchange = () => onChange(choice.value);
    const radio = h("input", { type: "radio", name, checked, onchange });
    return h("label", { lang: choice.lang }, radio, choice.label);
  });
  return h("fieldset", { class: "segmented" }, h("legend", null, label), h("div", null, segments));
}

/**
 * One of several pictures.
 * @template T
 * @param {object} control
 * @param {string} control.label
 * @param {readonly {value: T, label: string, picture: Node}[]} control.choices
 * @param {T} control.value
 * @param {(value: T) => void} control.onChange
 */
export function swatches({ label, choices, value, onChange }) {
  const pictured = choices.map((choice) => ({
    value: choice.value,
    label: [
      h("span", { "aria-hidden": true, title: choice.label }, choice.picture),
      h("span", { class: "visually-hidden" }, choice.label),
    ],
  }));
  const control = segmented({ label, choices: pictured, value, onChange });
  control.classList.add("swatches");
  return control;
}

/**
 * One of many or long choices, as a bare select for `field`.
 * @template T
 * @param {object} control
 * @param {readonly {value: T, label: string}[]} control.choices
 * @param {T} control.value
 * @param {(value: T) => void} control.onChange
 */
export function dropdown({ choices, value, onChange }) {
  const options = choices.map((choice) =>
    h("option", { value: String(choice.value), selected: choice.value === value }, choice.label),
  );
  const select = h("select", null, options);
  select.addEventListener("change", () => {
    const choice = choices[select.selectedIndex];
    if (choice) onChange(choice.value);
  });
  return select;
}

/**
 * A switch.
 * @param {object} control
 * @param {string} control.label
 * @param {string} [control.help]
 * @param {boolean} control.checked
 * @param {(checked: boolean) => void} control.onChange
 */
export function toggle({ label, help, checked, onChange }) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  const { title, note } = captions(input, label, help);
  return h("label", { class: "toggle" }, h("span", null, title, note), input);
}

/**
 * A whole number, typed or stepped, that always stays in its range.
 * @param {object} control
 * @param {string} control.label
 * @param {number} control.value
 * @param {number} control.min
 * @param {number} control.max
 * @param {number} [control.step]
 * @param {number[]} [control.only] The numbers in the range that may be chosen, if not all.
 * @param {(value: number) => void} control.onChange
 */
export function stepper({ label, value, min, max, step = 1, only, onChange }) {
  const input = h("input", { type: "number", min, max, inputmode: min < 0 ? null : "numeric" });
  const fewer = stepButton("minus", _("Decrease"), () => change(value - step));
  const more = stepButton("plus", _("Increase"), () => change(value + step));
  input.addEventListener("change", () => change(input.valueAsNumber));
  // A number with no room for another digit is taken at once. Taken on blur, it could move the
  // page under the finger that ends the typing, and that tap would be lost.
  input.addEventListener("input", () => {
    const typed = input.valueAsNumber;
    if (min <= typed && typed <= max && 10 * typed > max) change(typed);
  });

  function show() {
    input.valueAsNumber = value;
    fewer.ariaDisabled = String(value <= min);
    more.ariaDisabled = String(value >= max);
  }

  /** @param {number} wanted */
  function change(wanted) {
    const before = value;
    if (!Number.isNaN(wanted)) value = Math.min(max, Math.max(min, Math.round(wanted)));
    while (only && !only.includes(value)) value += value > before ? 1 : -1;
    show();
    if (value !== before) onChange(value);
  }

  show();
  const { title } = captions(input, label);
  const group = { role: "group", "aria-labelledby": title.id };
  return h("div", { class: "stepper" }, title, h("div", group, fewer, input, more));
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => void} onclick
 */
function stepButton(picture, label, onclick) {
  const attributes = { type: "button", class: "icon-button", "aria-label": label, onclick };
  return h("button", attributes, icon(picture));
}

/**
 * A control's name and description, tied to it so that screen readers keep the two apart.
 * @param {HTMLElement} control
 * @param {string} label
 * @param {string} [help]
 */
function captions(control, label, help) {
  const id = randomId(4);
  control.setAttribute("aria-labelledby", `label-${id}`);
  if (help) control.setAttribute("aria-describedby", `help-${id}`);
  return {
    title: h("span", { id: `label-${id}` }, label),
    note: help && h("small", { id: `help-${id}` }, help),
  };
}
