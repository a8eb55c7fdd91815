/** One pad, live. */

import { pads } from "../device/memory.js";
import { find, h, icon, pageData } from "../dom.js";
import { _ } from "../i18n.js";
import { LiveSocket } from "../transport/socket.js";
import { announce, showRefusal } from "../widgets/dialogs.js";
import { redraw, refocusAfterSheets } from "../widgets/redraw.js";
import { correctAttendance } from "./attendance.js";
import { drawChart } from "./chart.js";
import { draftFor, waitingDeals } from "./draft.js";
import { Editor } from "./editor.js";
import { PadLink } from "./link.js";
import { openDealers, openMenu, openSharing } from "./menu.js";
import { Outbox } from "./outbox.js";
import { scoreTable } from "./score-table.js";
import { caveat, dealWords, goalText, namedScores, winnerText } from "./state.js";

/** @import { Pad } from "./state.js" */
/** @import { Draft } from "./draft.js" */

const { state, title, url } = pageData("pad-data");
const link = new PadLink(state, changed);
const scores = find("#scores");
const chart = find("#chart");
/** @type {Editor | undefined} */
let editor;
const outbox = new Outbox(link, find("#outbox"), {
  onEdit: (draft) => openEditor(draft.entry || draft.isCorrection ? draft : draftFor(link.pad)),
  onChange: draw,
});

document.querySelector("#share")?.addEventListener("click", () => openSharing(link, url));
find("#menu").addEventListener("click", () => openMenu(link));
refocusAfterSheets(find("main"), "main");
new ResizeObserver(() => drawChart(chart, link.pad)).observe(chart);
new LiveSocket(() => ({ path: `${link.url}/live` }), {
  onState(pad) {
    find("#offline").hidden = true;
    link.receive(pad);
    outbox.send();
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
    `${namedScores(pad.names, pad.totals)}. ${pad.is_over ? winnerText(pad) : dealerText(pad)}`,
  );
}

/** @param {Draft} draft */
function openEditor(draft) {
  editor = new Editor(link, draft, (row) => outbox.setEditing(row));
}

function draw() {
  const { pad } = link;
  pads.remember(pad.pad, { title, started: pads.get(pad.pad)?.started ?? Date.now() });
  find("#goal").textContent = goalText(pad);
  const table = scoreTable(pad, (row) =>
    "kind" in row ? correctAttendance(link, row) : openEditor(draftFor(pad, row)),
  );
  const hint = _("Nothing written yet. Play the cards, then write the first row.");
  const scrolled = scores.scrollTop;
  redraw(scores, table, !pad.rows.length && h("p", { class: "pad-empty muted" }, hint));
  scores.scrollTop = scrolled;
  find("#caveat").textContent = caveat(pad);
  outbox.draw();
  redraw(find("#actions"), pad.is_over ? winnerLine(pad) : dealerLine(pad), buttons(pad));
  chart.hidden = !pad.rows.length;
  chart.style.setProperty("--sides", String(pad.names.length));
  drawChart(chart, pad);
}

/** @param {Pad} pad */
function dealerText({ dealers, dealer }) {
  return _("Dealer: {name}", { name: dealers[dealer].name });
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
  const { last_change: change, last_undone: undone } = pad;
  const { write } = dealWords(pad, pad.rows.length + waitingDeals(pad).length + 1);
  const redo = { class: "button large redo", "data-focus": "redo", "aria-label": _("Redo") };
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
      h("span", null, _("Undo")),
    ),
    undone && h("button", { ...redo, onclick: once(() => link.redo(undone)) }, icon("undo")),
    pad.is_over
      ? h("button", { ...main, onclick: once(() => link.rematch()) }, icon("refresh"), rematch)
      : h(
          "button",
          { ...main, onclick: once(() => openEditor(draftFor(link.pad))) },
          icon("plus"),
          write,
        ),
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
