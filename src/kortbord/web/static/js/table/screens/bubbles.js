/** What people say, in a bubble at their seat. */

import { settings } from "../../device/settings.js";
import { playSound } from "../../device/sounds.js";
import { h } from "../../dom.js";
import { announce, keepOnTop } from "../../widgets/dialogs.js";
import { callToTable } from "../signals.js";

/** @import { Shell, State } from "../types.js" */

const BUBBLE_MS = 3500;
const BUBBLE_MS_PER_LETTER = 60;
const EDGE = 4;
const ONLY_EMOJI = /^(\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f){1,8}$/u;

/** @param {Shell} shell */
export function showTalk(shell) {
  const bubbles = h("div", { class: "bubbles", "aria-hidden": true });
  keepOnTop(bubbles);
  /** @type {number | undefined} The latest saying that has been seen. Older talk is not replayed. */
  let seen;

  /** @param {State["talk"][number]} saying */
  function show({ seat, name, text, to }) {
    const bubble = h(
      "p",
      { class: ["bubble", ONLY_EMOJI.test(text) && "is-emoji"], "data-seat": seat },
      h("b", null, name),
      h("span", null, text),
    );
    bubbles.querySelector(`[data-seat="${seat}"]`)?.remove();
    bubbles.append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_MS + BUBBLE_MS_PER_LETTER * text.length);
    announce(`${name}: ${text}`);
    playSound("talk");
    if (to !== null && shell.ownSeats.includes(to)) callToTable(shell, `${name}: ${text}`);
  }

  shell.addEventListener("draw", () => {
    const { talk } = shell.state;
    const fresh = talk.filter(({ id }) => id > (seen ?? Number.POSITIVE_INFINITY));
    seen = talk.at(-1)?.id ?? -1;
    if (!settings().talkMuted) fresh.forEach(show);
    for (const bubble of bubbles.querySelectorAll("p")) place(bubble, shell.root);
  });
}

/**
 * Puts a bubble under its seat. In the dock it lies beside the portrait, clear of the hand.
 * @type {(bubble: HTMLElement, root: HTMLElement) => void}
 */
function place(bubble, root) {
  const seat = `[data-seat="${bubble.dataset.seat}"]`;
  const marks = [".seat-portrait", ".seat-mark"].flatMap((kind) => [
    ...root.querySelectorAll(kind + seat),
  ]);
  const anchor = marks.find((mark) => mark.getClientRects().length > 0) ?? root.firstElementChild;
  if (!anchor) return;
  const { left, right, top, bottom } = anchor.getBoundingClientRect();
  const isBeside = anchor.closest(".dock") !== null;
  bubble.classList.toggle("is-beside", isBeside);
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const x = within(isBeside ? right + 2 * EDGE : left - EDGE, innerWidth - width);
  const y = within(
    isBeside ? (top + bottom - height) / 2 : bottom + 2 * EDGE,
    innerHeight - height,
  );
  bubble.style.left = `${x}px`;
  bubble.style.top = `${y}px`;
  bubble.style.setProperty("--tail", `${(left + right) / 2 - x}px`);
}

/** @type {(wanted: number, most: number) => number} */
function within(wanted, most) {
  return Math.max(EDGE, Math.min(wanted, most - EDGE));
}
