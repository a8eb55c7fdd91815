/** Plays the cards that need no thought: a forced one, or the rest once the player claims them. */

import { settings } from "../../device/settings.js";
import { dealKey } from "../../table/playback.js";

/** @import { Shell, State } from "./types.js" */

const CLAIMED_MS = 250;
/** A forced card takes about as long as a chosen one, or its speed would tell the others. */
const FORCED_MS = { least: 600, most: 1500 };

export class Autoplay {
  #deal = "";
  /** @type {number | undefined} The seat that has claimed the rest. A device can have several. */
  #claimant;
  /** @type {Map<number, number>} The longest log that each seat has seen in this deal. */
  #furthest = new Map();
  #timer = 0;
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  /** @param {State} state */
  hasClaimed({ seat }) {
    return seat === this.#claimant;
  }

  /** @param {State} state */
  offersClaim(state) {
    return state.view.claim !== null && state.legal_moves.length > 0 && !this.hasClaimed(state);
  }

  /** @param {State} state */
  async claim({ view, seat }) {
    if (!view.claim || seat === null) return;
    clearTimeout(this.#timer);
    this.#claimant = seat;
    if (!(await this.#shell.play(view.claim[0]))) this.#claimant = undefined;
  }

  /**
   * Call with every state that is drawn. A card that was taken back is not played again.
   * @param {State} state
   */
  follow(state) {
    const { seat, view } = state;
    const deal = dealKey(state);
    if (deal !== this.#deal) {
      [this.#deal, this.#claimant, this.#furthest] = [deal, undefined, new Map()];
    }
    if (seat === null) return;
    const furthest = this.#furthest.get(seat) ?? -1;
    if (view.log.length < furthest) this.#claimant = undefined;
    if (view.log.length <= furthest) return;
    this.#furthest.set(seat, view.log.length);
    clearTimeout(this.#timer);
    // A move of one's own would end one's break.
    if (view.phase === "play" && !state.seats[seat].stand_in) this.#playSoon(state);
  }

  /** @param {State} state */
  #playSoon(state) {
    const { view, legal_moves, seat } = state;
    const isClaimed = this.hasClaimed(state);
    const isForced = legal_moves.length === 1 && (isClaimed || settings().playForced);
    const move = (isClaimed && view.claim?.[0]) || (isForced && legal_moves[0]);
    if (!move) return;
    const { least, most } = FORCED_MS;
    const delay = isClaimed ? CLAIMED_MS : least + Math.random() * (most - least);
    this.#timer = setTimeout(() => {
      const { state: now, pending } = this.#shell;
      const isStill = now.seat === seat && now.view?.log.length === view.log.length;
      if (isStill && pending === null && now.legal_moves.includes(move)) this.#shell.play(move);
    }, delay);
  }
}
