/**
 * @typedef {import("../../wire.js").GolfViewDict} View
 * @typedef {{points: Record<string, number>, call: string | null}} Reference
 * @typedef {{hands: (string | null)[][], stock: string[], drawn: string | null}} Hidden
 * @typedef {import("../../table/types.js").State<View, Reference>} State
 * @typedef {import("../../table/types.js").Shell & {state: State}} Shell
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
