/** What a club's matches come to. */

import { settings } from "../device/settings.js";
import { fill, h } from "../dom.js";
import { _, formatDate, formatList, formatNumber, language, ngettext, pgettext } from "../i18n.js";
import { dropdown } from "../widgets/controls.js";
import { drawRace } from "../widgets/race-chart.js";

/** @import { Meetings, RecordState, Standing, WinsChart } from "../wire.js" */

const DATE_WIDTH = 64;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Whose meetings are shown. It outlasts a redrawing. */
let person = settings().name;

/** @param {Standing[]} standings */
export function standingsTable(standings) {
  if (standings.length === 0) return null;
  const headings = [_("Name"), pgettext("matches", "Won"), _("Played"), "%"];
  const rows = standings.map(({ name, won, played }) => {
    const place = 1 + standings.findIndex((other) => other.won === won && other.played === played);
    const mark = h(
      "span",
      { class: ["place", won > 0 && place === 1 && "first"] },
      played ? place : "",
    );
    const numbers = [won, played, played ? Math.round((100 * won) / played) : "–"];
    const heading = h("th", { scope: "row" }, h("div", null, mark, h("span", null, name)));
    return h(
      "tr",
      null,
      heading,
      numbers.map((number) => h("td", null, number)),
    );
  });
  const head = h(
    "tr",
    null,
    headings.map((text) => h("th", { scope: "col" }, text)),
  );
  const table = h(
    "table",
    { class: "sheet standings" },
    h("thead", null, head),
    h("tbody", null, rows),
  );
  return h("div", { class: "list" }, table);
}

/** @param {Standing[]} standings */
export function headToHead(standings) {
  const rivals = standings.filter(({ meetings }) => meetings.length > 0);
  if (rivals.length === 0) return null;
  const list = h("ul", { class: "list meetings" });
  const draw = (/** @type {Standing} */ { name, meetings }) => {
    const oftenFirst = meetings.toSorted((one, other) => other.played - one.played);
    fill(
      list,
      oftenFirst.map((each) => meetingRow(name, each)),
    );
  };
  const first = rivals.find(({ name }) => name === person) ?? rivals[0];
  const select = dropdown({
    choices: rivals.map((rival) => ({ value: rival, label: rival.name })),
    value: first,
    onChange(rival) {
      person = rival.name;
      draw(rival);
    },
  });
  select.ariaLabel = _("Whose results");
  select.dataset.focus = "person";
  draw(first);
  return [h("div", { class: "field no-print" }, select), list];
}

/** @type {(own: string, meetings: Meetings) => HTMLElement} */
function meetingRow(own, { name, played, won, lost }) {
  const shares = [won, Math.max(0, played - won - lost), lost];
  return h(
    "li",
    null,
    h("span", null, own),
    h("b", null, `${won}–${lost}`),
    h("span", null, name),
    h(
      "div",
      { class: "shares" },
      shares.map((share) => h("i", { style: { "flex-grow": share } })),
    ),
    h("small", null, ngettext("in {n} match", "in {n} matches", played)),
  );
}

/** @param {RecordState[]} records */
export function recordList(records) {
  if (records.length === 0) return null;
  const labels = {
    best_deal: _("Best deal"),
    best_total: _("Best total"),
    fewest_deals: _("Fewest deals to a win"),
    streak: _("Most wins in a row"),
  };
  const rows = records.map(({ kind, game, value, names, at, deals }, index) => {
    const length = kind === "best_total" && ngettext("in {n} deal", "in {n} deals", deals);
    const details = [formatList(names), dateOf(at), length].filter(Boolean).join(" · ");
    const text = h("span", { class: "grow" }, labels[kind], h("small", null, details));
    return [
      game && game !== records[index - 1]?.game && h("li", { class: "game-heading" }, game),
      h("li", { class: "list-item" }, text, h("b", null, formatNumber(value))),
    ];
  });
  return h("ul", { class: "list records" }, rows);
}

/** @type {(frame: HTMLElement, chart: WinsChart) => void} */
export function drawWins(frame, { names, times, wins }) {
  if (!frame.isConnected) return;
  const isLong = times[times.length - 1] - times[0] > YEAR_SECONDS / 2;
  const dates = new Intl.DateTimeFormat(language, {
    month: "short",
    [isLong ? "year" : "day"]: "numeric",
  });
  const label = (/** @type {number} */ row) => dates.format(1000 * times[row - 1]);
  const axis = { width: DATE_WIDTH, label };
  drawRace(frame, { names, rows: wins, goal: null, fewestDeals: 1, axis });
}

/** @param {number} at A Unix time. */
export function dateOf(at) {
  return formatDate(new Date(1000 * at));
}
