/** What makes a whole game playable without a pointer. */

/** Where the focus goes, in order of preference, when the element that had it is gone. */
const REFUGES = [
  '.hand [tabindex="0"]',
  ".action-bar .primary",
  '.table-board [data-pressable]:not([tabindex="-1"])',
  ".status",
  "h1",
];

/**
 * Redraws, and finds the focus a new home if its element went away.
 * @type {(root: HTMLElement, redraw: () => void) => void}
 */
export function keepFocus(root, redraw) {
  const hadFocus = root.contains(document.activeElement);
  redraw();
  if (hadFocus && !root.contains(document.activeElement)) focusTable(root);
}

/** @param {HTMLElement} root */
export function focusTable(root) {
  const refuge = REFUGES.map((selector) => root.querySelector(selector)).find(Boolean);
  if (refuge instanceof HTMLElement) refuge.focus({ preventScroll: true });
}

/**
 * Lets a letter press the button that names it in `aria-keyshortcuts`.
 * @param {HTMLElement} root
 */
export function listenForShortcuts(root) {
  addEventListener("keydown", (event) => {
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.repeat);
    if (!isPlain || !/^[a-z]$/i.test(event.key) || document.querySelector("dialog[open]")) return;
    const button = root.querySelector(`[aria-keyshortcuts="${event.key.toLowerCase()}"]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    button.click();
  });
}
