/** Who plays with whom, as far as the player knows. */

import { _, formatList } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";

/** @import { State } from "./types.js" */

/** @type {(state: State, seat: number) => boolean} */
export function isPartner({ seat: own, view }, seat) {
  return (
    own !== null &&
    own !== seat &&
    view.teams.some((team) => team.includes(own) && team.includes(seat))
  );
}

/**
 * Whether partners are called for one deal, and so may be secret.
 * @param {State} state
 */
export const callsPartners = (state) => state.seats.length === 5;

/**
 * Groups of seats with their names, the player's own first. Two teams are "We" and "They".
 * @param {import("../../table/types.js").State} state
 * @param {number[][]} groups
 * @returns {import("../../table/types.js").Side[]}
 */
export function labelled(state, groups) {
  const own = groups.find((seats) => state.seat !== null && seats.includes(state.seat));
  const others = groups.filter((seats) => seats !== own);
  /** @param {number[]} seats */
  const label = (seats) => {
    if (own && own.length > 1 && seats === own) return _("We");
    if (own && own.length > 1 && others.length === 1) return _("They");
    return formatList(seats.map((seat) => seatName(state, seat)));
  };
  return (own ? [own, ...others] : others).map((seats) => ({ label: label(seats), seats }));
}
