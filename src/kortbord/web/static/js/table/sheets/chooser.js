/** Asking which of several things is meant. */

import { h } from "../../dom.js";
import { openSheet } from "../../widgets/dialogs.js";

/**
 * @template Value
 * @typedef {object} Option
 * @property {string} label
 * @property {Value} value
 * @property {import("../../dom.js").Child} [picture]
 * @property {string} [description] What only the picture shows, for screen readers.
 */

/**
 * Asks only when there is a choice: a lone option is the answer. Undefined if dismissed.
 * @template Value
 * @param {string} title
 * @param {Option<Value>[]} options
 * @returns {Promise<Value | undefined>}
 */
export async function choose(title, options) {
  if (options.length <= 1) return options[0]?.value;
  return new Promise((resolve) => {
    const buttons = options.map(({ label, value, picture, description }, index) => {
      function onclick() {
        resolve(value);
        dialog.close();
      }
      const attributes = {
        type: "button",
        class: "button choice",
        autofocus: index === 0,
        "aria-description": description,
        onclick,
      };
      return h(
        "button",
        attributes,
        picture && h("span", { "aria-hidden": true }, picture),
        h("span", null, label),
      );
    });
    const content = h("div", { class: "choices" }, buttons);
    const dialog = openSheet({ title, content, onClose: () => resolve(undefined) });
  });
}
