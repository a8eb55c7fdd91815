/** Bringing in a sheet: first see how it was read, then make a pad of it. */

import { Refusal, request } from "../api.js";
import { field, toggle } from "../controls.js";
import { openSheet } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { goTo } from "../host.js";
import { _ } from "../i18n.js";
import { linkWithRules } from "../rules/link.js";
import { scoreTable } from "./score-table.js";

/** @import { RulesChoice } from "../rules/link.js" */

/** One byte more than the server takes is enough for it to say so. */
const MOST_BYTES_SENT = 1_000_001;

/**
 * @param {File} file
 * @param {RulesChoice} choice
 */
export function openImport(file, choice) {
  const query = new URLSearchParams(linkWithRules("", choice));
  const result = h("div", { class: "stack", "aria-live": "polite" });
  const create = h("button", { class: "button primary", onclick: open }, _("Make it a pad"));
  const sheetName = h("input", { onchange: () => change("sheet", sheetName.value) });
  const sheetField = field(_("Name of the sheet to read"), sheetName);
  sheetField.hidden = true;
  let turn = 0;

  /** @type {(name: string, value: string) => void} */
  function change(name, value) {
    query.set(name, value);
    preview();
  }

  /**
   * The answer, or null if there was a refusal to show or a later request.
   * @param {string} path
   */
  async function send(path) {
    const mine = ++turn;
    create.disabled = true;
    try {
      const body = file.slice(0, MOST_BYTES_SENT);
      const answer = await request("POST", `${path}?${query}`, { body });
      return mine === turn ? answer : null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "which_sheet") sheetField.hidden = false;
      const nothing = h("p", { class: "muted" }, _("Nothing was imported."));
      if (mine === turn) fill(result, h("p", { class: "notice error" }, error.message), nothing);
      return null;
    }
  }

  async function preview() {
    const answer = await send("/api/sheets/preview");
    if (!answer) return;
    const frame = { class: "score-frame", tabindex: 0, role: "group", "aria-label": file.name };
    fill(
      result,
      h("p", null, _("Read by the rules of {game}.", { game: answer.title })),
      answer.notes.map((/** @type {string} */ note) => h("p", { class: "notice small" }, note)),
      h("div", frame, scoreTable(answer.state)),
    );
    create.disabled = false;
  }

  async function open() {
    const answer = await send("/api/sheets/import");
    if (answer) goTo(`/pads/${answer.pad}`);
  }

  const runningTotals = toggle({
    label: _("The rows are running totals"),
    help: _("Turn on if each row shows the sum so far."),
    checked: false,
    onChange: (isOn) => change("running_totals", String(isOn)),
  });
  openSheet({ title: file.name, content: [runningTotals, sheetField, result], actions: create });
  preview();
}
