/** @import * as Table from "../../table/types.js" */
/** @import * as Wire from "../../wire.js" */

/**
 * @typedef {Wire.FiveHundredViewDict} View
 * @typedef {View["trick"]} Trick
 * @typedef {Wire.BidDict} Rung
 * @typedef {Wire.FiveHundredFaceUp} FaceUp
 * @typedef {Table.Rules<Wire.FiveHundredOptions, Wire.FiveHundredReference>} Rules
 * @typedef {Table.State<View, Rules>} State
 * @typedef {Table.Shell & {state: State, rules: Rules}} Shell
 *
 * What the player has picked but not yet played.
 * @typedef {{bid: string | null, called: string | null, burying: string[], hint: string | null}} Draft
 *
 * All that one drawing of the table starts from.
 * @typedef {object} Context
 * @property {Shell} shell
 * @property {State} state
 * @property {Draft} draft
 */

export {};
