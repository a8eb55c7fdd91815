/** Which slots a move is about. A slot is written as in the moves: "1.3" is seat 1, slot 3. */

/** @import { State, View } from "./types.js" */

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
 * A layout's rows and columns. Penalty cards add columns to the right of those dealt.
 * @type {(state: State, seat: number) => {rows: number, columns: number}}
 */
export function shapeOf({ view, rules }, seat) {
  const rows = rules.options.cards / view.columns;
  return { rows, columns: Math.ceil(view.layouts[seat].length / rows) };
}

/** @type {(state: State, slot: string) => {row: number, column: number}} */
export function cellOf(state, slot) {
  const { seat, index } = readSlot(slot);
  const { columns } = state.view;
  const { rows } = shapeOf(state, seat);
  if (index >= rows * columns) return { row: index % rows, column: Math.floor(index / rows) };
  return { row: Math.floor(index / columns), column: index % columns };
}

/**
 * The slots that the log's move number `at` touched, with a penalty card's or a gift's last.
 * @type {(view: View, at: number) => string[]}
 */
export function slotsAt({ log, snaps }, at) {
  const { move, seat } = log[at];
  const named = slotsOf(move, seat);
  if (move.startsWith("give")) return [...named, ...slotsOf(log[at - 1].move, seat)];
  const penalty = snaps.find((snap) => snap.at === at)?.penalty_slot ?? null;
  return penalty === null ? named : [...named, `${seat}.${penalty}`];
}

/**
 * A wrongly snapped card lies face up until a card next changes place.
 * @type {(view: View, slot: string) => string | null}
 */
export function cardOnShow({ log, snaps }, slot) {
  const since = log.findLastIndex(({ move }) => /^(swap|discard|give)/.test(move));
  const wrong = snaps.filter(({ at, is_right }) => at > since && !is_right);
  return wrong.findLast((snap) => `${snap.owner}.${snap.slot}` === slot)?.card ?? null;
}

/** @param {State} state */
export function canSnap(state) {
  return state.legal_moves.some((move) => move.startsWith("snap"));
}
