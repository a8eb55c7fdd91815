/** One side's half-written entry, and its way to and from what the server takes. */

import { emptySlots, layoutText } from "./layout-input.js";

/** @import { Form, SideEntry } from "./state.js" */

/**
 * @typedef {"score" | "parts" | "cards" | "layout"} Method
 *
 * @typedef {object} Side Only what belongs to `method` is sent; the rest waits for a change of mind.
 * @property {Method} method
 * @property {string} score
 * @property {string} table
 * @property {string} hand
 * @property {string[][]} melds
 * @property {string[]} held
 * @property {string[]} slots
 * @property {number} fines
 * @property {boolean} isAbsent
 */

/**
 * @param {SideEntry} entry
 * @param {Form} form
 * @returns {Side}
 */
export function sideFrom({ score, table, hand, layout, fines, is_absent: isAbsent = false }, form) {
  /** @param {unknown} value */
  const digits = (value) => (typeof value === "number" ? String(value) : "");
  /** @param {unknown} value */
  const text = (value) => (typeof value === "string" ? value : "");
  /** @param {string} cards @returns {string[]} */
  const words = (cards) => cards.match(/[^\s/,]+/g) ?? [];
  /** @type {Method} */
  let method = layout ? "layout" : "score";
  if (digits(table) || digits(hand)) method = "parts";
  if (text(table) || text(hand)) method = "cards";
  return {
    method,
    score: digits(score),
    table: digits(table),
    hand: digits(hand),
    melds: text(table).split(",").filter(Boolean).map(words),
    held: words(text(hand)),
    slots: Object.assign(emptySlots(form), words(text(layout))),
    fines: fines ?? 0,
    isAbsent,
  };
}

/**
 * What has been written for a side, or null if that is not yet enough to count.
 * @param {Side} side
 * @param {Form} form
 * @returns {SideEntry | null}
 */
export function entryOf(side, form) {
  const { fines } = side;
  if (side.isAbsent) return { is_absent: true };
  switch (side.method) {
    case "score":
      return /\d/.test(side.score) ? { score: Number(side.score), fines } : null;
    case "parts":
      if (!side.table && !side.hand) return null;
      return { table: Number(side.table), hand: Number(side.hand), fines };
    case "cards": {
      const melds = side.melds.filter((meld) => meld.length).map((meld) => meld.join(" "));
      if (!melds.length && !side.held.length) return null;
      return { table: melds.join(", "), hand: side.held.join(" "), fines };
    }
    case "layout": {
      const layout = layoutText(side.slots, form);
      return layout ? { layout } : null;
    }
  }
}

/** Whether anything at all has been typed for a side. @param {Side} side */
export function isBegun({ score, table, hand, melds, held, slots }) {
  return [score, table, hand, ...melds.flat(), ...held, ...slots].some(Boolean);
}
