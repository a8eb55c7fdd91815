/**
 * @typedef {import("../../wire.js").FiveHundredViewDict} View
 * @typedef {View["trick"]} Trick
 * @typedef {{bid: string, value: number, is_inkle: boolean}} Rung
 * @typedef {{bids: Rung[], says_nullo: boolean}} Reference The bids start from the lowest.
 * @typedef {{hands: string[][], kitty: string[], stock?: string[]}} Hidden
 * @typedef {import("../../table/types.js").State<View, Reference>} State
 * @typedef {import("../../table/types.js").Shell & {state: State}} Shell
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
