/**
 * @typedef {import("../../wire.js").FiveHundredViewDict} View
 * @typedef {View["trick"]} Trick
 * @typedef {Omit<import("../../table/types.js").State, "view"> & {view: View}} State
 *
 * What the player has picked but not yet played.
 * @typedef {{bid: string | null, called: string | null, burying: string[], hint: string | null}} Draft
 *
 * All that one drawing of the table starts from.
 * @typedef {object} Context
 * @property {import("../../table/types.js").Shell} shell
 * @property {State} state
 * @property {Draft} draft
 */

export {};
