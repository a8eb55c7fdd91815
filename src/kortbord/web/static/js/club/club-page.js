/** One club: what is being played, who has won, and every match. */

import { find, h, pageData } from "../dom.js";
import { _ } from "../i18n.js";
import { Refusal } from "../transport/api.js";
import { dropdown, field } from "../widgets/controls.js";
import { showRefusal } from "../widgets/dialogs.js";
import { redraw, refocusAfterSheets } from "../widgets/redraw.js";
import { openAdding } from "./adding.js";
import { clubs } from "./known.js";
import { ClubLink } from "./link.js";
import { pastMatches, playingMatches } from "./matches.js";
import { openMenu, openSharing } from "./menu.js";
import { drawWins, headToHead, recordList, standingsTable } from "./results.js";

/** @import { Child } from "../dom.js" */

const REFRESH_MS = 10_000;

const { state, url } = pageData("club-data");
const link = new ClubLink(state, draw);
const chart = h("div", { class: "chart" });

document.querySelector("#share")?.addEventListener("click", () => openSharing(link, url));
find("#menu").addEventListener("click", () => openMenu(link));
refocusAfterSheets(find("main"), "more");
new ResizeObserver(() => drawWins(chart, link.shown.chart)).observe(chart);
document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", refresh);
setInterval(refresh, REFRESH_MS);
draw();

async function refresh() {
  try {
    if (!document.hidden) await link.refresh();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function draw() {
  const { club, shown } = link;
  clubs.remember(club.club, { title: club.title });
  find("h1").textContent = club.title;
  document.title = `${club.title} · Kortbord`;
  redraw(find("#playing"), playingMatches(link));
  const games = club.games.map(({ preset, title }) => ({ value: preset, label: title }));
  const years = club.years.map(String).map((year) => ({ value: year, label: year }));
  redraw(
    find("#filters"),
    club.match_count > 0 && [
      filter("game", _("Game"), [{ value: "", label: _("All games") }, ...games]),
      filter("year", _("Year"), [{ value: "", label: _("All years") }, ...years]),
    ],
  );
  redraw(
    find("#sections"),
    section(_("Standings"), standingsTable(shown.standings)),
    section(_("Wins over time"), shown.chart.times.length > 1 && chart),
    section(_("Head to head"), headToHead(shown.standings)),
    section(_("Records"), recordList(shown.records)),
    section(_("Matches"), club.match_count ? pastMatches(link) : firstSteps()),
  );
  drawWins(chart, shown.chart);
}

/** @type {(key: "game" | "year", label: string, choices: {value: string, label: string}[]) => Child} */
function filter(key, label, choices) {
  const value = link.filter[key];
  const select = dropdown({
    choices: choices.some((it) => it.value === value)
      ? choices
      : [...choices, { value, label: value }],
    value,
    onChange: (chosen) => link.select({ [key]: chosen }).catch(showRefusal),
  });
  select.dataset.focus = key;
  return field(label, select);
}

/** @type {(title: string, content: Child) => Child} */
function section(title, content) {
  return content && h("section", { class: "stack" }, h("h2", null, title), content);
}

function firstSteps() {
  const advice = _(
    "No match has been finished yet. Start a table or a pad here, or add one that you already have.",
  );
  const add = { class: "button no-print", "data-focus": "more", onclick: () => openAdding(link) };
  return [h("p", { class: "muted" }, advice), h("button", add, _("Add a table or a pad"))];
}
