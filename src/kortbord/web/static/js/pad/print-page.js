/** A pad laid out for paper. */

import { fill, find, h, pageData } from "../dom.js";
import { language } from "../i18n.js";
import { drawChart } from "./chart.js";
import { scoreTable } from "./score-table.js";
import { goalText, winnerText } from "./state.js";

/** @import { Pad } from "./state.js" */

const FEWEST_ROWS = 12;

/** @type {Pad} */
const pad = pageData("pad-data").state;
const table = scoreTable(pad);
const chart = find("#chart");

// An unfinished match can go on in pencil.
const rows = pad.is_over ? 0 : (pad.form.deals ?? Math.max(FEWEST_ROWS, pad.rows.length + 3));
for (let number = pad.rows.length + 1; number <= rows; number++) {
  const cells = pad.names.map(() => h("td"));
  table.tBodies[0].append(h("tr", null, h("th", { scope: "row" }, number), cells));
}

fill(find("#scores"), table);
const today = new Date().toLocaleDateString(language, { dateStyle: "long" });
fill(find("#outcome"), `${pad.is_over ? winnerText(pad) : goalText(pad)} · ${today}`);
chart.hidden = !pad.rows.length;
new ResizeObserver(() => drawChart(chart, pad)).observe(chart);
find("#print").addEventListener("click", () => print());
