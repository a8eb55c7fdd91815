/** A pad's race. */

import { drawRace } from "../race-chart.js";

/** @type {(frame: HTMLElement, pad: import("./state.js").Pad) => void} */
export function drawChart(frame, { names, rows, form, winners }) {
  drawRace(frame, {
    names,
    rows: rows.flatMap(({ totals }) => (totals ? [totals] : [])),
    goal: form.target ?? form.score_limit ?? null,
    fewestDeals: form.holes ?? (winners.length ? 1 : 3),
  });
}
