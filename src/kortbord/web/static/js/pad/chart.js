/** A pad's race. */

import { drawRace } from "../widgets/race-chart.js";

/** @type {(frame: HTMLElement, pad: import("./state.js").Pad) => void} */
export function drawChart(frame, { names, rows, attendance, form, is_over: isOver }) {
  drawRace(frame, {
    names,
    rows: rows.flatMap(({ totals }) => (totals ? [totals] : [])),
    latecomers: attendance.filter(({ kind }) => kind === "join"),
    goal: form.target ?? form.score_limit ?? null,
    fewestDeals: form.deals ?? (isOver ? 1 : 3),
  });
}
