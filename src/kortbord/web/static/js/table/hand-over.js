/**
 * Whose cards a shared device shows. The server sends every own seat's view in one state, and this
 * picks the one to draw: the holder's, or a spectator's while the device changes hands.
 */

import { isSameDeal } from "./playback.js";

/** @import { State } from "./types.js" */

export class HandOver {
  /** @type {number | null} Who has the device, and may see their own cards. */
  holder = null;
  /** @type {number | null} Who is about to pick a card to snap. They see only what all can see. */
  snapper = null;

  /**
   * Takes in a state before it is drawn. The device lies in the open when cards become secret.
   * @type {(previous: State | null, next: State) => void}
   */
  follow(previous, next) {
    const { device } = next;
    if (!device) return;
    const wasSecret = previous?.device?.secret && isSameDeal(previous, next);
    if (!shareOf(next, this.holder) || (device.secret && !wasSecret)) this.holder = null;
    if (!device.secret) this.holder ??= this.due(next) ?? device.seats[0].seat;
    if (movesOf(next, this.snapper, "snap").length === 0) this.snapper = null;
  }

  /**
   * Moves on to whoever is due, once a state's motion is over. Secret cards are covered as soon as
   * their owner's turn ends.
   * @type {(previous: State | null, next: State) => void}
   */
  passOn(previous, next) {
    const [holder, due] = [this.holder, this.due(next)];
    if (!next.device || holder === null || due === holder) return;
    if (!next.device.secret) this.holder = due ?? holder;
    else if (due !== null || previous?.waiting_for.includes(holder)) this.holder = null;
  }

  /**
   * The person on this device whom play waits for. The holder finishes first.
   * @type {(state: State) => number | null}
   */
  due(state) {
    const awaited = state.phase === "playing" ? state.waiting_for : [];
    const own = awaited.filter((seat) => shareOf(state, seat) && !state.seats[seat].stand_in);
    return own.find((seat) => seat === this.holder) ?? own[0] ?? null;
  }

  /**
   * The state as it may be drawn now.
   * @type {(sent: State) => State}
   */
  present(sent) {
    const { device } = sent;
    if (!device) return sent;
    const legal_moves = movesOf(sent, this.snapper, "snap");
    const inTheOpen = { seat: this.snapper, view: device.view, legal_moves, can_undo: false };
    const shown = (this.snapper === null && shareOf(sent, this.holder)) || inTheOpen;
    return /** @type {State} */ ({ ...sent, ...shown });
  }
}

/**
 * The legal moves with this verb of a seat on this device.
 * @type {(state: State, seat: number | null, verb: string) => string[]}
 */
export function movesOf(state, seat, verb) {
  return shareOf(state, seat)?.legal_moves.filter((move) => move.startsWith(`${verb} `)) ?? [];
}

/** @param {State} state @param {number | null} seat */
function shareOf({ device }, seat) {
  return device?.seats.find((share) => share.seat === seat);
}
