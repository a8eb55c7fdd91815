/** Who plays with whom, and where they sit on the screen. */

import { _, formatList } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";

/** @import { State } from "./types.js" */

/** @type {Record<number, string[]>} Clockwise from the player, by the number of seats. */
const POSITIONS = { 3: ["near", "left", "right"], 4: ["near", "left", "far", "right"] };

/**
 * A spectator looks over seat 0's shoulder.
 * @type {(state: State, seat: number) => string}
 */
export function positionOf(state, seat) {
  const players = state.seats.length;
  return POSITIONS[players][(seat - (state.seat ?? 0) + players) % players];
}

/** @type {(state: State, seat: number) => boolean} */
export function isPartner(state, seat) {
  const own = state.seat;
  return (
    own !== null &&
    own !== seat &&
    state.sides.some((side) => side.includes(own) && side.includes(seat))
  );
}

/**
 * The scoring sides, the player's own first. To a player, two pairs are "We" and "They".
 * @param {State} state
 * @returns {import("../../table/types.js").Side[]}
 */
export function sides(state) {
  const own = state.sides.find((seats) => state.seat !== null && seats.includes(state.seat));
  const others = state.sides.filter((seats) => seats !== own);
  if (own && own.length > 1) {
    return [
      { label: _("We"), seats: own },
      { label: _("They"), seats: others[0] },
    ];
  }
  return (own ? [own, ...others] : others).map((seats) => ({
    label: formatList(seats.map((seat) => seatName(state, seat))),
    seats,
  }));
}
