/** Plays the cards that need no thought: a forced one, or the rest once the player claims them. */

import { settings } from "../../settings.js";

/** @import { Shell, State } from "./types.js" */

const CLAIMED_MS = 250;
/** A forced card takes about as long as a chosen one, or its speed would tell the others. */
const FORCED_MS = { least: 600, most: 1500 };

export class Autoplay {
  #deal = "";
  #isClaimed = false;
  /** The longest log seen in this deal. A card that was taken back is not played again. */
  #furthest = -1;
  #timer = 0;
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  /** @param {State} state */
  offersClaim(state) {
    return state.view.claim !== null && state.legal_moves.length > 0 && !this.#isClaimed;
  }

  /** @param {State} state */
  async claim({ view }) {
    clearTimeout(this.#timer);
    this.#isClaimed = true;
    if (!(view.claim && (await this.#shell.play(view.claim[0])))) this.#isClaimed = false;
  }

  /**
   * Call with every state that is drawn.
   * @param {State} state
   */
  follow(state) {
    const deal = `${state.match_number}.${state.deal_number}`;
    if (deal !== this.#deal) [this.#deal, this.#isClaimed, this.#furthest] = [deal, false, -1];
    const moves = state.view.log.length;
    if (moves < this.#furthest) this.#isClaimed = false;
    if (moves <= this.#furthest) return;
    this.#furthest = moves;
    clearTimeout(this.#timer);
    const move = this.#moveFor(state);
    if (!move) return;
    const { least, most } = FORCED_MS;
    const delay = this.#isClaimed ? CLAIMED_MS : least + Math.random() * (most - least);
    this.#timer = setTimeout(() => {
      const { seat, view, legal_moves } = this.#shell.state;
      const isStill =
        seat === state.seat && view?.log.length === moves && legal_moves.includes(move);
      if (isStill && this.#shell.pending === null) this.#shell.play(move);
    }, delay);
  }

  /** @param {State} state */
  #moveFor({ view, legal_moves, seats, seat }) {
    // A move of one's own would end one's break.
    if (view.phase !== "play" || seat === null || seats[seat].stand_in) return undefined;
    const forced = legal_moves.length === 1 ? legal_moves[0] : undefined;
    if (this.#isClaimed) return view.claim?.[0] ?? forced;
    return settings().playForced ? forced : undefined;
  }
}
