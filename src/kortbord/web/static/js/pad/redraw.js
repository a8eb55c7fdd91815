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
  const twin = parent.querySelector(`[data-focus="${CSS.escape(key)}"]`);
  const target = twin ?? parent.closest("[tabindex]");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
