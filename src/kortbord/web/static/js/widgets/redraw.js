/** Replacing part of a page without losing the keyboard's place in it. */

import { fill } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * Like `fill`. The focus returns to the new element with the same `data-focus`.
 * @param {HTMLElement} parent
 * @param {...Child} children
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute("data-focus") : null;
  fill(parent, children);
  if (!key) return;
  const target = twinOf(parent, key) ?? parent.closest("[tabindex]");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/**
 * A closing sheet gives the focus back to the button that opened it. If that was redrawn in the
 * meantime, this finds its twin, or else the element with the key `fallback`.
 * @param {HTMLElement} root
 * @param {string} fallback
 */
export function refocusAfterSheets(root, fallback) {
  let key = fallback;
  root.addEventListener("focusin", ({ target }) => {
    key = (target instanceof HTMLElement && target.dataset.focus) || fallback;
  });
  const refocus = () => {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.closest("dialog:not([open])")) return;
    (twinOf(root, key) ?? twinOf(root, fallback))?.focus({ preventScroll: true });
  };
  document.addEventListener("close", refocus, { capture: true });
}

/** @type {(root: HTMLElement, key: string) => HTMLElement | null} */
function twinOf(root, key) {
  return root.querySelector(`[data-focus="${CSS.escape(key)}"]:enabled`);
}
