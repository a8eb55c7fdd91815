/** Which slots a move is about. A slot is written as in the moves: "1.3" is seat 1, slot 3. */

/** @import { LogEntry } from "../../table/types.js" */
/** @import { State, View } from "./types.js" */
/** @typedef {{verb: string, seat: number, isLatest: boolean}} Touch */

const TURN_STARTS = ["draw", "take", "knock"];

/**
 * The slots that this seat's move touches, its own first.
 * @type {(move: string, seat: number | null) => string[]}
 */
export function slotsOf(move, seat) {
  const [, ...words] = move.split(" ");
  return words.map((word) => (word.includes(".") ? word : `${seat}.${word}`));
}

/** @param {string} slot */
export function readSlot(slot) {
  const [seat, index] = slot.split(".").map(Number);
  return { seat, index };
}

/**
 * The moves on offer that touch all of these slots.
 * @type {(state: State, ...slots: string[]) => string[]}
 */
export function movesTouching(state, ...slots) {
  return state.legal_moves.filter((move) => {
    const touched = slotsOf(move, state.seat);
    return slots.every((slot) => touched.includes(slot));
  });
}

/**
 * The slots that the player is looking at until they put the cards down.
 * @param {State} state
 */
export function slotsInLook({ view, seat, looking }) {
  return seat !== null && looking.includes(seat) ? view.look.map((slot) => slot.join(".")) : [];
}

/**
 * The last swap, peek or trade on each slot, as far back as one lap of the table.
 * @type {(view: View) => Map<string, Touch>}
 */
export function recentTouches({ log, players }) {
  const starts = log.flatMap(({ move }, index) => (TURN_STARTS.includes(move) ? [index] : []));
  const touches = new Map();
  for (const entry of log.slice(starts.at(-players) ?? 0)) {
    const [verb] = entry.move.split(" ");
    if (verb === "flip") continue;
    const touch = { verb, seat: entry.seat, isLatest: entry === log.at(-1) };
    for (const slot of slotsOf(entry.move, entry.seat)) touches.set(slot, touch);
  }
  return touches;
}
