/** A pad as the server describes it, and the words for its parts. */

import { _, formatList, formatNumber, pgettext } from "../i18n.js";

/** @import { RulesChoice } from "../rules/link.js" */

/**
 * @typedef {object} Form What the rules ask of the keys and fields.
 * @property {string} family
 * @property {("score" | "parts" | "cards" | "layout" | "contract")[]} methods
 * @property {"meld" | "trick" | "layout"} dispute
 * @property {number[]} side_counts
 * @property {boolean} has_fixed_sides
 * @property {boolean} lowest_wins
 * @property {"deal" | "hole" | "round"} deal_word
 * @property {number | null} deals
 * @property {"went_out" | "knocked" | "called" | "made_bid" | null} ender
 * @property {string | null} call
 * @property {number} most_cards
 * @property {number} lowest_bid
 * @property {boolean} says_nullo
 * @property {boolean} has_partner
 * @property {boolean} must_bid_to_win
 * @property {number} [target]
 * @property {number | null} [holes]
 * @property {number | null} [score_limit]
 * @property {boolean} [has_jokers]
 * @property {number} bonus
 * @property {number} [fine]
 * @property {number} [knock_penalty]
 * @property {number} cards
 * @property {number} columns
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
 * @property {boolean} [is_absent]
 *
 * @typedef {{side: number | null, bid: string, tricks: (number | null)[], partner?: number | null}} Contract
 * @typedef {{sides?: SideEntry[], ender?: number | null, contract?: Contract | null}} Entry
 * @typedef {{id: string, scores: (number | null)[], present: number[], totals: number[] | null, entry: Entry}} Row
 * @typedef {{version: number, row: string | null, kind: "write" | "correct" | "remove" | "join" | "leave" | "names" | "dealer"}} Change
 * @typedef {{id: string, kind: "join" | "leave", side: number, total: number, after: number}} Attendance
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
 * @property {Change | null} last_undone
 * @property {Attendance[]} attendance
 * @property {number[]} present
 * @property {number[]} barred
 * @property {number} worst_total
 * @property {boolean} is_over
 * @property {string | null} club
 * @property {string | null} rematch
 *
 * @typedef {{kind: string, label: string, cards: string[], points: number}} CountLine
 * @typedef {{score: number | null, lines: CountLine[], remark: string | null}} SideCount
 */

/** @type {Record<Form["deal_word"], (number: number) => Record<string, string>>} */
const DEAL_WORDS = {
  deal: (number) => ({
    heading: pgettext("sheet heading", "Deal"),
    name: _("Deal {number}", { number }),
    write: _("Write deal {number}", { number }),
    last: _("Ends after deal {number}", { number }),
  }),
  hole: (number) => ({
    heading: pgettext("sheet heading", "Hole"),
    name: _("Hole {number}", { number }),
    write: _("Write hole {number}", { number }),
    last: _("Ends after hole {number}, lowest wins", { number }),
  }),
  round: (number) => ({
    heading: pgettext("sheet heading", "Round"),
    name: _("Round {number}", { number }),
    write: _("Write round {number}", { number }),
    last: _("Ends after round {number}, lowest wins", { number }),
  }),
};

/** What this game calls its deal of a given number. @param {Pad} pad */
export const dealWords = (pad, number = 0) => DEAL_WORDS[pad.form.deal_word](number);

/** @param {Pad} pad */
export function goalText(pad) {
  const { target, score_limit: limit, deals } = pad.form;
  if (target) return _("Playing to {points}", { points: target });
  if (limit) return _("Ends at {points}, lowest wins", { points: limit });
  return dealWords(pad, deals ?? 0).last;
}

/** @param {Pad} pad */
export function winnerText({ names, winners, totals }) {
  if (!winners.length) return _("Nobody won.");
  const points = formatNumber(totals[winners[0]]);
  const who = formatList(winners.map((side) => names[side]));
  return winners.length > 1
    ? _("{names} share the win with {points}", { names: who, points })
    : _("{name} won with {points}", { name: who, points });
}

/** Why the totals do not tell the whole story, if they do not. @param {Pad} pad */
export function caveat({ form, names, totals, present, barred, is_over: isOver }) {
  const missed = barred.filter((side) => present.includes(side)).map((side) => names[side]);
  if (missed.length)
    return _("Cannot win, having missed a score: {names}", { names: formatList(missed) });
  const points = form.target;
  if (isOver || !points || present.every((side) => totals[side] < points)) return null;
  return form.must_bid_to_win
    ? _("Only a made bid wins at {points}. If there was one, tap its row and mark who made it.", {
        points,
      })
    : _("The lead is shared, so play goes on.");
}

/**
 * Each name with its number: "Ann 40, Bo −25".
 * @param {string[]} names
 * @param {(number | null)[]} numbers
 */
export function standings(names, numbers) {
  return numbers
    .flatMap((number, side) =>
      number === null ? [] : `${names[side]}\u00a0${formatNumber(number)}`,
    )
    .join(", ");
}
