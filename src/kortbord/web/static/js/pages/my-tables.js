/** The tables at which this browser has a seat, and whose turn it is at each. */

import { forgetSeat, restoreSeats } from "../device/kept-seats.js";
import { seats } from "../device/memory.js";
import { fill, find, h, icon } from "../dom.js";
import { _, formatDate, formatList, formatNumber } from "../i18n.js";
import { Refusal, request } from "../transport/api.js";
import { hasServer } from "../transport/host.js";
import { confirmAction } from "../widgets/dialogs.js";

/** @import { Child } from "../dom.js" */
/** @import { MyTables, Summary } from "../wire.js" */

const ASKED_AT_ONCE = 50;
const SHOWN_AT_FIRST = 3;
const REFRESH_MS = 15_000;

/**
 * Fills a section with the list and keeps it fresh. It stays hidden while there are no tables.
 * @param {HTMLElement} section
 */
export function showMyTables(section) {
  const list = find("ul", HTMLElement, section);
  const showAll = find("button", HTMLElement, section);
  let limit = SHOWN_AT_FIRST;
  let drawn = "";

  async function refresh() {
    const mine = await fetchTables();
    const wanted = JSON.stringify([mine, limit]);
    // Drawing the same again would only lose the keyboard's place.
    if (mine === null || wanted === drawn) return;
    drawn = wanted;
    const rows = [
      ...mine.tables.map((table) => tableRow(table, refresh)),
      ...mine.unreadable.map((id) => unreadableRow(id, refresh)),
    ];
    fill(list, rows.slice(0, limit));
    section.hidden = rows.length === 0;
    showAll.hidden = rows.length <= limit;
  }

  showAll.addEventListener("click", () => {
    limit = Number.POSITIVE_INFINITY;
    refresh();
  });
  const refreshIfSeen = () => document.hidden || refresh();
  document.addEventListener("visibilitychange", refreshIfSeen);
  setInterval(refreshIfSeen, REFRESH_MS);
  restoreSeats().then(refresh);
}

/**
 * Those that wait for this player first, finished ones last; null if the server is away.
 * @returns {Promise<MyTables | null>}
 */
async function fetchTables() {
  const unasked = seats.all().map(({ id, token }) => ({ table: id, token }));
  /** @type {MyTables[]} */
  const answers = [];
  try {
    while (unasked.length > 0) {
      const body = { tables: unasked.splice(0, ASKED_AT_ONCE) };
      answers.push(await request("POST", "/api/my-tables", { body }));
    }
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
  const tables = answers.flatMap((answer) => answer.tables);
  tables.sort((a, b) => urgency(b) - urgency(a) || b.updated_at - a.updated_at);
  return { tables, unreadable: answers.flatMap((answer) => answer.unreadable) };
}

/** @param {Summary} table */
function urgency(table) {
  return table.phase === "over" ? -1 : Number(table.your_turn);
}

/** @type {(table: Summary, onRemoved: () => void) => HTMLElement} */
function tableRow(table, onRemoved) {
  const others = table.names.flatMap((name, seat) => (name && seat !== table.seat ? [name] : []));
  const facts = [
    others.length > 0 && h("small", null, _("With {names}", { names: formatList(others) })),
    h("small", { class: "when" }, dateAndScore(table)),
  ];
  const badge = h(
    "span",
    { class: ["badge", table.your_turn && "gold"] },
    h("span", null, status(table)),
  );
  const isOver = table.phase === "over";
  return row({ id: table.table, title: table.title, isOver, facts, badge }, onRemoved);
}

/**
 * Its seat is kept, since a backup or a later version may open it.
 * @type {(id: string, onRemoved: () => void) => HTMLElement}
 */
function unreadableRow(id, onRemoved) {
  const facts = h("small", null, _("Tap to see why."));
  return row({ id, title: _("A table that cannot be opened"), isOver: false, facts }, onRemoved);
}

/**
 * @param {{id: string, title: string, isOver: boolean, facts: Child, badge?: Child}} table
 * @param {() => void} onRemoved
 */
function row({ id, title, isOver, facts, badge }, onRemoved) {
  const remove = async () => {
    if (!isOver && !(await confirmRemoval())) return;
    await forgetSeat(id);
    onRemoved();
  };
  const label = _("Remove {table} from the list", { table: title });
  const about = h("span", { class: "grow" }, h("b", null, title), facts);
  return h(
    "li",
    null,
    h("a", { class: "list-item", href: `/t/${id}` }, about, badge),
    h("button", { class: "icon-button", "aria-label": label, onclick: remove }, icon("close")),
  );
}

/**
 * When it was last played, and the totals with one's own first.
 * @param {Summary} table
 */
function dateAndScore({ updated_at, phase, seat, sides, totals }) {
  const date = formatDate(new Date(1000 * updated_at));
  if (phase === "lobby" || totals.length === 0) return date;
  const ownFirst = sides.toSorted((a, b) => Number(b.includes(seat)) - Number(a.includes(seat)));
  return `${date} · ${ownFirst.map(([first]) => formatNumber(totals[first])).join(" : ")}`;
}

function confirmRemoval() {
  return confirmAction({
    title: _("Remove this table from the list?"),
    message: hasServer
      ? _(
          "The match is not over. To get your seat back you will need your personal link, or the host's approval.",
        )
      : _("The match is not over, and you cannot go back to it."),
    action: _("Remove"),
    danger: true,
  });
}

/** @param {Summary} table */
function status({ phase, seat, names, winners, your_turn, waiting_for, ended }) {
  const named = (/** @type {number[]} */ some) => formatList(some.map((at) => names[at] ?? ""));
  if (ended && winners.length === 0) return _("Ended");
  if (phase === "lobby") return _("Not started");
  if (phase === "over") {
    return winners.includes(seat) ? _("You won") : _("{names} won", { names: named(winners) });
  }
  if (your_turn) return _("Your turn");
  return waiting_for.length > 0
    ? _("Waiting for {names}", { names: named(waiting_for) })
    : _("Under way");
}
