/** Typing one side's score, or its table and hand, on the keypad. */

import { h } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { numberKeys } from "./keys.js";

/** @import { Side } from "./side-draft.js" */
/** @import { Input } from "./sides-form.js" */

/** @typedef {"score" | "table" | "hand"} Field */

/**
 * @param {Side} side
 * @param {Field[]} fields
 * @param {() => void} onChange
 * @returns {Input}
 */
export function numberInput(side, fields, onChange) {
  const labels = {
    score: pgettext("score pad", "Score"),
    table: _("On the table"),
    hand: _("Left in hand"),
  };
  let active = fields[0];
  // As on a calculator, the first digit replaces a number that was already there.
  let isFresh = true;

  /** @param {Field} field */
  function choose(field) {
    [active, isFresh] = [field, true];
    onChange();
  }

  const keys = numberKeys((change, isDigit) => {
    const text = change(isFresh && isDigit && side[active] !== "-" ? "" : side[active]);
    isFresh = false;
    // Both are counts of cards. A minus means the hand, which is taken off in any case.
    if (active !== "score" && text.startsWith("-")) return choose("hand");
    side[active] = text;
    onChange();
  });

  /** @param {Field} field */
  const box = (field) =>
    h(
      "button",
      {
        type: "button",
        class: "number-box",
        "aria-pressed": field === active,
        "data-focus": field,
        onclick: () => choose(field),
      },
      h("span", null, labels[field]),
      h("b", null, field === "hand" && side.hand && "−", side[field].replace("-", "−")),
    );

  return {
    keys,
    display: () => h("div", { class: "number-boxes" }, fields.map(box)),
    advance() {
      const next = fields[fields.indexOf(active) + 1];
      if (next) choose(next);
      return Boolean(next);
    },
  };
}
