/** A badge that counts down by itself. */

import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

/** @param {number} deadline By `Date.now()`. */
export function countdown(deadline) {
  const attributes = { class: "turn-clock badge", role: "timer", "data-deadline": deadline };
  const clock = h(
    "span",
    { ...attributes, "aria-label": _("Time left") },
    icon("clock"),
    h("span"),
  );
  showTimeLeft(clock);
  return clock;
}

/** @param {Element} clock */
function showTimeLeft(clock) {
  const milliseconds = Number(clock.getAttribute("data-deadline")) - Date.now();
  const left = Math.max(0, Math.ceil(milliseconds / 1000));
  const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.lastElementChild?.replaceChildren(text);
  clock.classList.toggle("is-urgent", left <= URGENT_SECONDS);
}

setInterval(() => document.querySelectorAll(".turn-clock").forEach(showTimeLeft), TICK_MS);
