/**
 * Keeps the second half of a double tap from landing on whatever the first half brought forth.
 *
 * An unseen shield lies for a moment over what was tapped, so a tap anywhere else works at once.
 * A key that is pressed twice is held off in the same way.
 */

import { h } from "../dom.js";

/** The longest gap between two taps that are one intention. */
const DOUBLE_TAP_MS = 700;
/** No one has taken in a change on the screen, and answered it, sooner than this. */
const REACTION_MS = 400;
/** How far from the first tap a finger may come down again, in pixels. */
const FINGER_RADIUS = 24;
const TAPPABLE = "button, a, [role=button]";

export const shield = h("div", { class: "tap-shield", hidden: true });

/** @type {{at: number, key?: string, area?: DOMRect} | null} The latest tap or key. */
let last = null;
let timer = 0;
let isGuarding = false;

/** Call when a tap or a key has done something that changes the screen. */
export function guardLastTap() {
  if (last) guardFor(last.at + DOUBLE_TAP_MS - performance.now());
}

/**
 * Guards now, and again when the returned function is called: once the outcome is on screen.
 * On a slow network, that is just when an impatient second tap comes.
 */
export function guardUntilAnswered() {
  const cause = last && performance.now() - last.at < DOUBLE_TAP_MS ? last : null;
  guardLastTap();
  return () => {
    if (!cause || cause !== last) return;
    guardFor(Math.max(REACTION_MS, cause.at + DOUBLE_TAP_MS - performance.now()));
  };
}

/** @param {number} milliseconds */
function guardFor(milliseconds) {
  if (milliseconds <= 0) return;
  clearTimeout(timer);
  timer = setTimeout(stopGuarding, milliseconds);
  isGuarding = true;
  shield.hidden = !last?.area;
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    shield.style[side] = `${last?.area?.[side]}px`;
  }
}

function stopGuarding() {
  clearTimeout(timer);
  isGuarding = false;
  shield.hidden = true;
}

/**
 * What was tapped, together with the reach of the finger.
 * @param {MouseEvent} tap
 */
function areaOf({ target, clientX: x, clientY: y }) {
  const tapped = target instanceof Element ? target.closest(TAPPABLE) : null;
  const box = tapped?.getBoundingClientRect() ?? new DOMRect(x, y);
  const [left, top] = [Math.min(box.left, x - FINGER_RADIUS), Math.min(box.top, y - FINGER_RADIUS)];
  const width = Math.max(box.right, x + FINGER_RADIUS) - left;
  const height = Math.max(box.bottom, y + FINGER_RADIUS) - top;
  return new DOMRect(left, top, width, height);
}

/** @param {MouseEvent} tap */
function onTap(tap) {
  if (tap.target === shield) return;
  const area = areaOf(tap);
  // A finger that has come down on the same spot again has not changed its mind.
  if (last?.area && isWithin(tap, last.area)) Object.assign(last, { at: performance.now(), area });
  else last = { at: performance.now(), area };
  stopGuarding();
}

/** @type {(tap: MouseEvent, area: DOMRect) => boolean} */
function isWithin({ clientX: x, clientY: y }, { left, right, top, bottom }) {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (isGuarding && event.key === last?.key) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { at: performance.now(), key: event.key };
    stopGuarding();
  }
}

addEventListener("pointerup", onTap, { capture: true });
addEventListener("keydown", onKey, { capture: true });
// The focus stays where the first tap put it.
shield.addEventListener("mousedown", (event) => event.preventDefault());
