/** Sheets, confirmations, toasts and announcements for screen readers. */

import { fill, h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { randomId } from "../random.js";
import { Refusal } from "../transport/api.js";
import { holdBack } from "./back-button.js";
import { guardLastTap, shield } from "./second-tap.js";

/** @import { Child } from "../dom.js" */

const TOAST_MS = 3000;
const TOAST_MS_PER_LETTER = 45;
const TOAST_MS_TO_ACT = 5000;
const ANNOUNCEMENT_MS = 7000;

/** @type {HTMLElement[]} What has to stay in sight, or in reach, whichever sheet is open. */
const onTop = [];
const toasts = h("div", { class: "toasts no-print", "aria-live": "polite" });
const announcements = h("div", { class: "visually-hidden", "aria-live": "polite" });
keepOnTop(toasts, announcements, shield);

/**
 * Opens a modal sheet. Closing it, in any way and also by Back, removes it from the page.
 * @param {object} sheet
 * @param {string} sheet.title
 * @param {Child} sheet.content
 * @param {Child} [sheet.actions] Buttons that stay in view below the content.
 * @param {boolean} [sheet.wide]
 * @param {() => void} [sheet.onClose]
 */
export function openSheet({ title, content, actions, wide = false, onClose }) {
  const titleId = `sheet-${randomId(4)}`;
  const close = { type: "button", class: "icon-button", "aria-label": _("Close") };
  const body = h("div", { class: "sheet-body" }, content);
  const dialog = h(
    "dialog",
    { class: ["sheet-dialog", wide && "wide"], "aria-labelledby": titleId, tabindex: -1 },
    h(
      "header",
      { role: "none" },
      h("h2", { id: titleId }, title),
      h("button", { ...close, onclick: () => dialog.close() }, icon("close")),
    ),
    body,
    actions && h("footer", { role: "none" }, actions),
  );
  // The keyboard can scroll only what can take the focus.
  if (!body.querySelector("a, button, input, select, summary")) body.tabIndex = 0;
  closeOnBackdrop(dialog);
  dialog.addEventListener("close", () => {
    dialog.remove();
    keepMessagesOnTop();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  holdBack();
  guardLastTap();
  if (!dialog.querySelector("[autofocus]")) dialog.focus();
  keepMessagesOnTop();
  return dialog;
}

/**
 * Asks before something that is hard to take back.
 * @param {{title: string, message?: string, action: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function confirmAction({ title, message, action, danger = false }) {
  return new Promise((resolve) => {
    const kind = danger ? "danger" : "primary";
    const dialog = openSheet({
      title,
      content: message && h("p", null, message),
      actions: [
        h("button", { class: "button", onclick: () => dialog.close() }, _("Cancel")),
        h("button", { class: ["button", kind], onclick: () => dialog.close("yes") }, action),
      ],
      onClose: () => resolve(dialog.returnValue === "yes"),
    });
  });
}

/**
 * Shows a passing message at the top of the screen, in place of the last one.
 * @param {string} message
 * @param {{kind?: "error", action?: {label: string, run: () => void}}} [options]
 */
export function toast(message, { kind, action } = {}) {
  const act = () => {
    element.remove();
    action?.run();
  };
  const element = h(
    "div",
    { class: ["toast", kind] },
    kind === "error" && icon("warning"),
    h("span", { class: "grow" }, message),
    action && h("button", { type: "button", class: "button small", onclick: act }, action.label),
  );
  keepMessagesOnTop();
  fill(toasts, element);
  const reading = TOAST_MS + TOAST_MS_PER_LETTER * message.length;
  setTimeout(() => element.remove(), reading + (action ? TOAST_MS_TO_ACT : 0));
}

/**
 * Shows why the server said no. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function showRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
  toast(error.message, { kind: "error" });
}

/**
 * Tells screen readers something that others can see for themselves. It is soon wiped, or it would
 * name cards that the others have to remember.
 * @param {string} message
 */
export function announce(message) {
  keepMessagesOnTop();
  const line = announcements.appendChild(h("p", null, message));
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

/** Wipes what has been announced, which the next person on this device must not find. */
export function forgetAnnouncements() {
  fill(announcements);
}

/**
 * Has these elements follow the topmost sheet, or the page when there is none.
 * @param {...HTMLElement} elements
 */
export function keepOnTop(...elements) {
  onTop.push(...elements);
  (toasts.parentNode ?? document.body).append(...elements);
}

/** A modal sheet hides and silences all outside it, so messages move into the topmost one. */
function keepMessagesOnTop() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentNode === top) return;
  forgetAnnouncements();
  top.append(...onTop);
}

/** @param {HTMLDialogElement} dialog */
function closeOnBackdrop(dialog) {
  // A drag that starts inside and ends outside also counts as a click on the dialog.
  let startedOutside = false;
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    startedOutside = target === dialog && (x < left || x > right || y < top || y > bottom);
  });
  dialog.addEventListener("click", ({ target }) => {
    if (startedOutside && target === dialog) dialog.close();
  });
}
