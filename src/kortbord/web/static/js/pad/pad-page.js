/** One pad, live. */

import { announce, showRefusal } from "../dialogs.js";
import { find, h, icon, pageData } from "../dom.js";
import { _ } from "../i18n.js";
import { pads } from "../memory.js";
import { LiveSocket } from "../socket.js";
import { drawChart } from "./chart.js";
import { Editor } from "./editor.js";
import { PadLink } from "./link.js";
import { openDealers, openMenu, openSharing } from "./menu.js";
import { redraw, refocusAfterSheets } from "./redraw.js";
import { scoreTable } from "./score-table.js";
import { goalText, hasHoles, isOver, standings, winnerText } from "./state.js";

/** @import { Pad, Row } from "./state.js" */

const { state, title, url } = pageData("pad-data");
const link = new PadLink(state, changed);
const scores = find("#scores");
const chart = find("#chart");
/** @type {Editor | undefined} */
let editor;

find("#share").addEventListener("click", () => openSharing(link, url));
find("#menu").addEventListener("click", () => openMenu(link));
refocusAfterSheets(find("main"), "main");
new ResizeObserver(() => drawChart(chart, link.pad)).observe(chart);
new LiveSocket(() => ({ path: `${link.url}/live` }), {
  onState(pad) {
    find("#offline").hidden = true;
    link.receive(pad);
  },
  onLost() {
    find("#offline").hidden = false;
  },
}).open();
draw();
scores.scrollTop = scores.scrollHeight;

/** @param {Pad} before */
function changed(before) {
  const { pad } = link;
  draw();
  const newest = pad.rows.at(-1);
  if (newest && before.rows.every(({ id }) => id !== newest.id)) {
    scores.scrollTop = scores.scrollHeight;
    editor?.noteNewRow(newest);
  }
  if (String(pad.totals) === String(before.totals) && pad.rows.length === before.rows.length)
    return;
  announce(
    `${standings(pad.names, pad.totals)}. ${isOver(pad) ? winnerText(pad) : dealerText(pad)}`,
  );
}

/** @param {Row} [row] */
function openEditor(row) {
  editor = new Editor(link, row);
}

function draw() {
  const { pad } = link;
  pads.remember(pad.pad, { title, started: pads.get(pad.pad)?.started ?? Date.now() });
  find("#goal").textContent = goalText(pad);
  const table = scoreTable(pad, (row) => openEditor(row));
  const hint = _("Nothing written yet. Play the cards, then write the first row.");
  const scrolled = scores.scrollTop;
  redraw(scores, table, !pad.rows.length && h("p", { class: "pad-empty muted" }, hint));
  scores.scrollTop = scrolled;
  redraw(find("#actions"), isOver(pad) ? winnerLine(pad) : dealerLine(pad), buttons(pad));
  chart.hidden = !pad.rows.length;
  chart.style.setProperty("--sides", String(pad.names.length));
  drawChart(chart, pad);
}

/** @param {Pad} pad */
function dealerText({ dealers, dealer }) {
  return _("{name} deals", { name: dealers[dealer].name });
}

/** @param {Pad} pad */
function dealerLine(pad) {
  const attributes = { class: "dealer-line", "data-focus": "dealer", "aria-haspopup": "dialog" };
  const face = [icon("shuffle"), h("span", null, dealerText(pad)), icon("chevron-down")];
  return h("button", { ...attributes, onclick: () => openDealers(link) }, face);
}

/** @param {Pad} pad */
function winnerLine(pad) {
  return h("p", { class: "winner-line" }, icon("trophy"), h("span", null, winnerText(pad)));
}

/** @param {Pad} pad */
function buttons(pad) {
  const { last_change: change } = pad;
  const number = pad.rows.length + 1;
  const write = hasHoles(pad)
    ? _("Write hole {number}", { number })
    : _("Write deal {number}", { number });
  const rematch = pad.rematch ? _("Go to the rematch") : _("Rematch");
  const undo = { class: "button large", "data-focus": "undo", disabled: !change };
  const main = { class: "button primary large grow", "data-focus": "main" };
  return h(
    "div",
    { class: "row" },
    h(
      "button",
      { ...undo, onclick: once(() => change && link.undo(change)) },
      icon("undo"),
      _("Undo"),
    ),
    isOver(pad)
      ? h("button", { ...main, onclick: once(() => link.rematch()) }, icon("refresh"), rematch)
      : h("button", { ...main, onclick: once(() => openEditor()) }, icon("plus"), write),
  );
}

/**
 * A click handler that ignores the second half of a double tap, even one begun on another button.
 * @param {() => unknown} action
 */
function once(action) {
  return async (/** @type {MouseEvent} */ event) => {
    try {
      if (event.detail < 2) await action();
    } catch (error) {
      showRefusal(error);
    }
  };
}
