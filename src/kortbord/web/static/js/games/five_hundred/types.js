/**
 * Five Hundred's view, as far as the table reads it.
 * @typedef {object} View
 * @property {"auction" | "bury" | "play" | "over"} phase
 * @property {number} players
 * @property {number} starter
 * @property {import("../../table/types.js").LogEntry[]} log
 * @property {string[]} hand
 * @property {(string | null)[]} hand_suits The suit that each card follows.
 * @property {number[]} hand_sizes
 * @property {[seat: number, word: string][]} auction
 * @property {string | null} contract
 * @property {number | null} contractor
 * @property {number | null} sitting_out
 * @property {string[]} buried
 * @property {string | null} trumps
 * @property {string | null} joker_suit
 * @property {string | null} led
 * @property {Trick} trick
 * @property {Trick} last_trick
 * @property {number | null} last_winner
 * @property {number[]} tricks
 * @property {string[] | null} open_hand
 *
 * @typedef {[seat: number, card: string][]} Trick
 * @typedef {Omit<import("../../table/types.js").State, "view"> & {view: View}} State
 *
 * What the player has picked but not yet played.
 * @typedef {{bid: string | null, burying: string[], hint: string | null}} Draft
 *
 * All that one drawing of the table starts from.
 * @typedef {object} Context
 * @property {import("../../table/types.js").Shell} shell
 * @property {State} state
 * @property {Draft} draft
 */

export {};
