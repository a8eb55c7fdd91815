/** A sheet with a few fields and Save, which stays open with its text if the server says no. */

import { Refusal } from "./api.js";
import { openSheet } from "./dialogs.js";
import { h } from "./dom.js";
import { _ } from "./i18n.js";

/** @param {{title: string, content: import("./dom.js").Child, submit: () => Promise<unknown>}} sheet */
export function formSheet({ title, content, submit }) {
  const notice = h("p", { class: "notice error", role: "alert" });
  const save = h("button", { class: "button primary" }, _("Save"));
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (save.ariaBusy) return;
    save.ariaBusy = "true";
    try {
      await submit();
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notice.textContent = error.message;
    } finally {
      save.ariaBusy = null;
    }
  }
  const dialog = openSheet({
    title,
    content: h("form", { class: "stack", onsubmit }, content, notice, save),
  });
  return dialog;
}
