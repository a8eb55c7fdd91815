/** What the Five Hundred and Golf tables share: telling one position from the next, and moving. */

import { newEntries } from "../table/playback.js";

/** @import { LogEntry, Shell, State } from "../table/types.js" */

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
    const now = JSON.stringify([state.match_number, state.deal_number, state.legal_moves]);
    if (now !== position) [position, draft] = [now, blank()];
    return draft;
  };
}

/**
 * Plays a move that is on offer, and otherwise says which rule forbids it.
 * @type {(shell: Shell, move: string) => Promise<boolean>}
 */
export async function attempt(shell, move) {
  if (shell.state.legal_moves.includes(move)) return shell.play(move);
  const reason = await shell.check(move);
  if (reason) shell.say(reason);
  return false;
}
