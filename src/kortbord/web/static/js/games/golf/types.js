/**
 * @typedef {import("../../wire.js").GolfViewDict} View
 * @typedef {Omit<import("../../table/types.js").State, "view"> & {view: View}} State
 *
 * A slot is written as in the moves: "1.3" is seat 1, slot 3. `picked` is half of a trade.
 * @typedef {{picked: string | null, hint: string | null}} Draft
 *
 * All that one drawing of the table starts from.
 * @typedef {object} Context
 * @property {import("../../table/types.js").Shell} shell
 * @property {State} state
 * @property {Draft} draft
 */

export {};
