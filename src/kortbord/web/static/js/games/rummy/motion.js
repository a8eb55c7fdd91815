/** The journeys of rummy's cards that cannot be told from their faces. */

import { glide } from "../../cards/motion.js";
import { isSameDeal, newEntries } from "../../table/playback.js";
import { readMove } from "./moves.js";

/** @import { Route } from "../../cards/journeys.js" */
/** @import { LogEntry } from "../../table/types.js" */
/** @import { State } from "./types.js" */

/** @type {(root: HTMLElement, previous: State | null, next: State, paint: () => void) => Promise<void>} */
export async function moveCards(root, previous, next, paint) {
  if (!previous) return paint();
  if (!isSameDeal(previous, next)) {
    return glide(root, paint, [{ from: "stock", to: "hand", count: next.view.hand.length }]);
  }
  const [entry] = newEntries(previous, next);
  await glide(
    root,
    () => {
      paint();
      if (entry) reveal(root, meldOf(entry, next));
    },
    entry && routesOf(entry, next),
  );
}

/** @type {(entry: LogEntry, state: State) => Route[]} */
function routesOf(entry, state) {
  const { verb, cards, number } = readMove(entry.move);
  const hand = entry.seat === state.seat ? "hand" : `seat-${entry.seat}`;
  const meld = `meld-${meldOf(entry, state)}`;
  if (verb === "draw") return [{ from: "stock", to: hand, card: entry.cards[0] }];
  if (verb === "take" || verb === "call") {
    if (entry.cards.length === 0) return [{ from: "pile", to: hand, count: number }];
    return entry.cards.map((card) => ({ from: "pile", to: hand, card }));
  }
  const laid = cards.map((card) => ({ from: hand, to: verb === "discard" ? "pile" : meld, card }));
  return verb === "swap" ? [...laid, { from: meld, to: hand, card: "X" }] : laid;
}

/** @type {(entry: LogEntry, state: State) => number | null} */
function meldOf({ move }, { view }) {
  const { verb, number } = readMove(move);
  if (verb === "meld") return view.melds.length - 1;
  return verb === "add" || verb === "swap" ? number : null;
}

/**
 * On a small screen the board scrolls, and a move should not happen out of sight.
 * @type {(root: HTMLElement, meld: number | null) => void}
 */
function reveal(root, meld) {
  const place = meld === null ? "pile" : `meld-${meld}`;
  root.querySelector(`[data-place="${place}"]`)?.scrollIntoView({ block: "nearest" });
}
