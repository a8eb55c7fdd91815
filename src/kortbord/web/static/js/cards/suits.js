/** The suits as shapes. Font glyphs differ between devices, and phones turn them into emoji. */

import { svg } from "../dom.js";

/** @type {Record<string, string>} Outlines in a 100 by 100 box around the origin. */
export const SUIT_OUTLINES = {
  S: "M0-50C10-30 45-13 45 11c0 14-10 23-22 23-8 0-15-4-19-11 1 12 5 20 13 27h-34c8-7 12-15 13-27-4 7-11 11-19 11-12 0-22-9-22-23 0-24 35-41 45-61Z",
  H: "M0 48C-9 27-47 5-47-21c0-15 10-25 23-25 12 0 21 8 24 20 3-12 12-20 24-20 13 0 23 10 23 25C47 5 9 27 0 48Z",
  D: "M0-52Q17-23 41 0 17 23 0 52-17 23-41 0-17-23 0-52Z",
  C: "M-8-5A22 22 0 1 1 8-5L7-1A22 22 0 1 1 4 19c1 14 5 24 13 31h-34c8-7 12-17 13-31A22 22 0 1 1-7-1Z",
};

/**
 * A suit to set in running text. It is hidden from screen readers, so name it in words as well.
 * @param {string} suit
 */
export function suitIcon(suit) {
  return svg(
    "svg",
    { class: "suit-icon", "data-suit": suit, viewBox: "-54 -54 108 108", "aria-hidden": "true" },
    svg("path", { d: SUIT_OUTLINES[suit] }),
  );
}
