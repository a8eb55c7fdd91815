/**
 * @typedef {import("../../wire.js").RummyViewDict} View
 * @typedef {Omit<import("../../table/types.js").State, "view"> & {view: View}} State
 */

export {};
