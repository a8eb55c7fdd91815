/** What the Five Hundred and Golf tables share: telling one position from the next. */

import { dealKey, newEntries } from "../table/playback.js";

/** @import { LogEntry, State } from "../table/types.js" */

/**
 * The move that leads from one state to the other, if exactly one does.
 * @type {(previous: State | null, next: State) => LogEntry | null}
 */
export function moveBetween(previous, next) {
  const entries = newEntries(previous, next);
  return entries.length === 1 ? entries[0] : null;
}

/**
 * Keeps what a player has picked but not played, until they face another choice.
 * @template Draft
 * @param {() => Draft} blank
 * @returns {(state: State) => Draft}
 */
export function drafts(blank) {
  let position = "";
  let draft = blank();
  return (state) => {
    const now = JSON.stringify([dealKey(state), state.legal_moves]);
    if (now !== position) [position, draft] = [now, blank()];
    return draft;
  };
}
