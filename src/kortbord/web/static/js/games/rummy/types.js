/** @import * as Table from "../../table/types.js" */
/** @import * as Wire from "../../wire.js" */

/**
 * @typedef {Wire.RummyViewDict} View
 * @typedef {Wire.RummyFaceUp} FaceUp
 * @typedef {Table.Rules<Wire.RummyOptions, Wire.RummyReference>} Rules
 * @typedef {Table.State<View, Rules>} State
 * @typedef {Table.Shell & {state: State, rules: Rules}} Shell
 */

export {};
