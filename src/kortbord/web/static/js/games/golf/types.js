/** @import * as Table from "../../table/types.js" */
/** @import * as Wire from "../../wire.js" */

/**
 * @typedef {Wire.GolfViewDict} View
 * @typedef {Wire.GolfFaceUp} FaceUp
 * @typedef {Table.Rules<Wire.GolfOptions, Wire.GolfReference>} Rules
 * @typedef {Table.State<View, Rules>} State
 * @typedef {Table.Shell & {state: State, rules: Rules}} Shell
 *
 * A slot is written as in the moves: "1.3" is seat 1, slot 3. `picked` is half of a trade.
 * @typedef {{picked: string | null, hint: string | null}} Draft
 *
 * All that one drawing of the table starts from.
 * @typedef {object} Context
 * @property {Shell} shell
 * @property {State} state
 * @property {Draft} draft
 */

export {};
