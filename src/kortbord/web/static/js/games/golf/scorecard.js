/** The score sheet as a golf card: holes across, nine to a block, with each hole's best ringed. */

import { h, icon } from "../../dom.js";
import { _, formatNumber } from "../../i18n.js";
import { dealWord } from "./words.js";

/** @import { Sheet, SheetRow, Side } from "../../table/types.js" */
/** @import { State } from "./types.js" */

const NINE = 9;

/** @type {(sheet: Sheet, state: State) => HTMLElement} */
export function drawScorecard(sheet, state) {
  const { holes, score_limit } = state.rules.options;
  const played = sheet.rows.length;
  const count = score_limit === null ? holes : Math.max(1, Math.ceil(played / NINE)) * NINE;
  const all = [...Array(count).keys()];
  const nines = all.filter((hole) => hole % NINE === 0 && hole < Math.max(1, played));
  return h(
    "div",
    { class: "scorecard" },
    nines.map((first) =>
      drawNine(
        sheet,
        dealWord(state.rules),
        all.slice(first, first + NINE),
        first === nines.at(-1),
      ),
    ),
    h("p", { class: "muted small" }, _("The lowest score in each column is ringed.")),
  );
}

/** @type {(sheet: Sheet, heading: string, holes: number[], isLast: boolean) => HTMLElement} */
function drawNine({ sides, rows, winners }, heading, holes, isLast) {
  const latest = rows.slice(holes[0], holes[0] + NINE).at(-1);
  /** @param {Side} side */
  const line = ({ label, seats: [seat] }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, isLast && winners.includes(seat) && icon("trophy"), label),
      holes.map((hole) => h("td", null, rows[hole] && stroke(rows[hole], seat))),
      h("td", null, formatNumber(latest?.totals[seat] ?? 0)),
    );
  const headings = [heading, ...holes.map((hole) => hole + 1), _("Total")];
  return h(
    "table",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h("tbody", null, sides.map(line)),
  );
}

/** @type {(row: SheetRow, seat: number) => HTMLElement} */
function stroke({ scores }, seat) {
  return h(
    "span",
    { class: scores[seat] === Math.min(...scores) && "is-best" },
    formatNumber(scores[seat]),
  );
}
