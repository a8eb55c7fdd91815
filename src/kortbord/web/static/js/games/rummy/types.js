/**
 * @typedef {import("../../wire.js").RummyViewDict} View
 * @typedef {{hands: string[][], stock: string[]}} Hidden
 * @typedef {import("../../table/types.js").State<View>} State
 * @typedef {import("../../table/types.js").Shell & {state: State}} Shell
 */

export {};
