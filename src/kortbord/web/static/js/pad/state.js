/** A pad as the server describes it, and the words for its parts. */

import { _, formatList, formatNumber, pgettext } from "../i18n.js";

/** @import { RulesChoice } from "../rules/link.js" */

/**
 * @typedef {object} Form What the rules ask of the keys and fields.
 * @property {string} family
 * @property {("score" | "parts" | "cards" | "layout" | "contract")[]} methods
 * @property {"meld" | "trick" | "layout"} dispute
 * @property {number[]} side_counts
 * @property {boolean} has_pairs
 * @property {string} deal_word
 * @property {number} [target]
 * @property {number | null} [holes]
 * @property {number | null} [score_limit]
 * @property {boolean} [has_jokers]
 * @property {number} [bonus]
 * @property {number} [fine]
 * @property {number} [knock_penalty]
 * @property {number} [cards]
 * @property {number} [columns]
 * @property {boolean} [kings_differ]
 * @property {string[]} [misere_bids]
 * @property {boolean} [plays_all_pass]
 *
 * @typedef {object} SideEntry A table or hand is either its points or its cards.
 * @property {number | null} [score]
 * @property {number | string | null} [table]
 * @property {number | string | null} [hand]
 * @property {string | null} [layout]
 * @property {number} [fines]
 *
 * @typedef {{side: number | null, bid: string, tricks: number[]}} Contract
 * @typedef {{sides?: SideEntry[], ender?: number | null, contract?: Contract | null}} Entry
 * @typedef {{id: string, scores: number[], totals: number[] | null, entry: Entry}} Row
 * @typedef {{version: number, row: string, kind: "write" | "correct" | "remove"}} Change
 *
 * @typedef {object} Pad
 * @property {string} pad
 * @property {number} version
 * @property {string[]} names
 * @property {RulesChoice} rules
 * @property {Form} form
 * @property {Row[]} rows A row without totals comes after the end, and does not count.
 * @property {number[]} totals
 * @property {number[]} winners
 * @property {{name: string, side: number}[]} dealers
 * @property {number} first_dealer
 * @property {number} dealer
 * @property {Change | null} last_change
 * @property {string | null} rematch
 *
 * @typedef {{kind: string, label: string, cards: string[], points: number}} CountLine
 * @typedef {{score: number | null, lines: CountLine[], remark: string | null}} SideCount
 */

/**
 * "Deal 3", or in Golf "Hole 3".
 * @param {Pad} pad
 * @param {number} number
 */
export function dealName(pad, number) {
  return hasHoles(pad) ? _("Hole {number}", { number }) : _("Deal {number}", { number });
}

/** @param {Pad} pad */
export const dealHeading = (pad) =>
  hasHoles(pad) ? pgettext("sheet heading", "Hole") : pgettext("sheet heading", "Deal");

/** @param {Pad} pad */
export const hasHoles = (pad) => pad.form.deal_word === "hole";

/** @param {Pad} pad */
export const isOver = (pad) => pad.winners.length > 0;

/** @param {Pad} pad */
export function goalText({ form }) {
  if (form.target) return _("Playing to {points}", { points: form.target });
  if (form.score_limit) return _("Ends at {points}, lowest wins", { points: form.score_limit });
  return _("Ends after hole {number}, lowest wins", { number: form.holes ?? 0 });
}

/** @param {Pad} pad */
export function winnerText({ names, winners, totals }) {
  const points = formatNumber(totals[winners[0]]);
  const who = formatList(winners.map((side) => names[side]));
  return winners.length > 1
    ? _("{names} share the win with {points}", { names: who, points })
    : _("{name} won with {points}", { name: who, points });
}

/**
 * Each name with its number: "Ann 40, Bo −25".
 * @param {string[]} names
 * @param {number[]} numbers
 */
export function standings(names, numbers) {
  return names.map((name, side) => `${name}\u00a0${formatNumber(numbers[side])}`).join(", ");
}
