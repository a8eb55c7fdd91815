/** Passing on links, also over plain HTTP, where browsers withhold the clipboard. */

import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { openSheet, toast } from "./dialogs.js";

/**
 * Copies text to the clipboard and says whether that worked.
 * @param {string} text
 */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) {
      toast(_("This browser will not copy. Select the text and copy it by hand."), {
        kind: "error",
      });
      return;
    }
  }
  toast(_("Copied"));
}

/**
 * Hands text to the system's share sheet, or where there is none copies it.
 * @param {string} text
 */
export function shareText(text) {
  return "share" in navigator ? navigator.share({ text }).catch(() => {}) : copyText(text);
}

/**
 * A link to pass on: shown in full, with Copy, and Share where the browser offers it.
 * @param {string} url
 * @param {string} label What the link is, for screen readers.
 */
export function linkField(url, label) {
  const input = h("input", { readonly: true, value: url, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  const button = { type: "button", class: "button" };
  // Closing the system's share sheet rejects, and is no fault.
  const share = () => navigator.share({ url: input.value }).catch(() => {});
  return h(
    "div",
    { class: "link-field" },
    input,
    h("button", { ...button, onclick: () => copyText(input.value) }, icon("copy"), _("Copy link")),
    "share" in navigator && h("button", { ...button, onclick: share }, icon("share"), _("Share")),
  );
}

/**
 * A sheet with a page's link, and the QR code that the server has under its `path`.
 * @param {{title: string, about: string, path: string, url: string, label: string}} page
 */
export function shareSheet({ title, about, path, url, label }) {
  const code = h("img", { class: "qr-code", src: `${path}/qr.svg`, alt: _("QR code of the link") });
  openSheet({ title, content: [h("p", { class: "muted" }, about), code, linkField(url, label)] });
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const source = h("textarea", { class: "visually-hidden", readonly: true }, text);
  // Nothing outside an open sheet can be selected.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(source);
  source.focus({ preventScroll: true });
  source.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  source.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}
