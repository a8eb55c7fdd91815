/** Shows states in order, each once the motion of the one before has ended. */

/** @import { State } from "./types.js" */

/** With more than this many waiting, catching up matters more than seeing every move. */
const LONGEST_BACKLOG = 12;

export class Playback {
  /** @type {State[]} */
  #waiting = [];
  #newest = -1;
  #show;
  #onIdle;
  isBusy = false;

  /**
   * @param {(state: State) => Promise<void>} show
   * @param {() => void} onIdle
   */
  constructor(show, onIdle) {
    this.#show = show;
    this.#onIdle = onIdle;
  }

  /**
   * Answers and socket frames race, so a state older than the newest is dropped.
   * @param {State} state
   */
  add(state) {
    if (state.version < this.#newest) return;
    this.#newest = state.version;
    if (this.#waiting.at(-1)?.version === state.version) this.#waiting.pop();
    if (this.#waiting.length >= LONGEST_BACKLOG) this.#waiting = [];
    this.#waiting.push(state);
    if (!this.isBusy) this.#run();
  }

  /** A server that comes back from a backup counts on from a lower version. */
  expectAnyVersion() {
    this.#newest = -1;
  }

  async #run() {
    this.isBusy = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      await this.#show(next).catch(reportError);
    }
    this.isBusy = false;
    this.#onIdle();
  }
}

/**
 * Tells a deal from all others at its table.
 * @param {State} state
 */
export function dealKey({ match_number, deal_number }) {
  return `${match_number}.${deal_number}`;
}

/** @type {(a: State, b: State) => boolean} */
export function isSameDeal(a, b) {
  return Boolean(a.view && b.view) && dealKey(a) === dealKey(b);
}

/**
 * The moves that `next` has and `previous` had not.
 * @type {(previous: State | null, next: State) => import("./types.js").LogEntry[]}
 */
export function newEntries(previous, next) {
  if (!previous || !next.view) return [];
  return next.view.log.slice(isSameDeal(previous, next) ? previous.view.log.length : 0);
}
