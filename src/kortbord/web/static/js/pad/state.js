/** A pad as the server describes it, and the words for its parts. */

import { _, formatList, formatNumber, pgettext } from "../i18n.js";

/**
 * @import * as Wire from "../wire.js"
 * @typedef {Wire.PadState} Pad
 * @typedef {Wire.Form} Form
 * @typedef {Wire.PadRowState} Row
 * @typedef {Wire.PadAttendance} Attendance
 * @typedef {Wire.PadChange} Change
 * @typedef {Partial<Wire.SideEntry>} SideEntry What is left out has its default.
 * @typedef {Partial<Omit<Wire.Entry, "sides"> & {sides: SideEntry[]}>} Entry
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
export function namedScores(names, numbers) {
  return numbers
    .flatMap((number, side) =>
      number === null ? [] : `${names[side]}\u00a0${formatNumber(number)}`,
    )
    .join(", ");
}
