/** Forms that are sent once, and that keep their text if the server says no. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { Refusal } from "../transport/api.js";
import { openSheet } from "./dialogs.js";

/**
 * A submit handler. `send` is to lead away from the form, so the button stays busy after it.
 * @param {HTMLElement} button
 * @param {HTMLElement} notice Where a refusal is shown.
 * @param {() => Promise<unknown>} send
 */
export function submitOnce(button, notice, send) {
  const release = () => button.removeAttribute("aria-busy");
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      await send();
      addEventListener("pagehide", release, { once: true }); // Back may bring the page as it was.
    } catch (error) {
      release();
      if (!(error instanceof Refusal)) throw error;
      notice.textContent = error.message;
    }
  };
}

/**
 * A sheet with a few fields and Save.
 * @param {{title: string, content: import("../dom.js").Child, submit: () => Promise<unknown>}} sheet
 */
export function formSheet({ title, content, submit }) {
  const notice = h("p", { class: "notice error", role: "alert" });
  const save = h("button", { class: "button primary" }, _("Save"));
  const onsubmit = submitOnce(save, notice, async () => {
    await submit();
    dialog.close();
  });
  const dialog = openSheet({
    title,
    content: h("form", { class: "stack", onsubmit }, content, notice, save),
  });
  return dialog;
}
