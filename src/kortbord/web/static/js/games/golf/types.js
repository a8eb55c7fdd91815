/**
 * Golf's view, as far as the table reads it. Lists go by seat, and then by slot.
 * @typedef {object} View
 * @property {"opening" | "draw" | "place" | "flip" | "power" | "over"} phase
 * @property {import("../../table/types.js").LogEntry[]} log
 * @property {number} players
 * @property {number | null} turn
 * @property {number} columns
 * @property {(string | null)[][]} layouts Null for a card that lies face down.
 * @property {(string | null)[][]} known The same, with what the player may still be shown.
 * @property {number[][]} matched
 * @property {number[]} visible_totals
 * @property {string | null} drawn
 * @property {boolean} is_holding
 * @property {string[]} pile
 * @property {number} stock_size
 * @property {number[]} flips_owed
 * @property {number | null} ender
 * @property {number | null} knocker
 * @property {string | null} power
 * @property {string | null} discard_power
 * @property {[seat: number, slot: number][]} look
 *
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
