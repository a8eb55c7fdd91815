/** Bringing in a sheet: first see how it was read, then make a pad of it. */

import { fill, h } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { linkWithRules } from "../rules/link.js";
import { Refusal, request } from "../transport/api.js";
import { goTo } from "../transport/host.js";
import { dropdown, field, toggle } from "../widgets/controls.js";
import { openSheet } from "../widgets/dialogs.js";
import { redraw } from "../widgets/redraw.js";
import { scoreTable } from "./score-table.js";

/** @import { RulesChoice } from "../rules/link.js" */
/** @import { Child } from "../dom.js" */
/** @typedef {{value: string, label: string}} Choice */
/** @import { SheetChoices } from "../wire.js" */

/** One byte more than the server takes is enough for it to say so. */
const MOST_BYTES_SENT = 1_000_001;
const TICKS = ["player", "leave_out"];

/**
 * @param {File} file
 * @param {RulesChoice} choice
 * @param {string | null} club
 */
export function openImport(file, choice, club) {
  const query = new URLSearchParams(linkWithRules("", choice));
  if (club) query.set("club", club);
  const result = h("div", { class: "stack", "aria-live": "polite" });
  const create = h("button", { class: "button primary", onclick: open }, _("Make it a pad"));
  const choices = h("div", { class: "stack sheet-choices" });
  let turn = 0;

  /** @type {(name: string, value: string, outdated?: string[]) => void} */
  function change(name, value, outdated = []) {
    for (const other of outdated) query.delete(other);
    query.set(name, value);
    preview();
  }

  /** @type {(heading: string, isPlayer: boolean) => void} */
  function tick(heading, isPlayer) {
    const [to, from] = isPlayer ? TICKS : [...TICKS].reverse();
    const others = query.getAll(from).filter((name) => name !== heading);
    query.delete(from);
    for (const name of others) query.append(from, name);
    query.append(to, heading);
    preview();
  }

  /** @type {(label: string, name: string, choices: Choice[], outdated: string[]) => Child} */
  function list(label, name, choices, outdated) {
    if (choices.length < 2) return null;
    const value = query.get(name) ?? "";
    const select = dropdown({
      choices: value ? choices : [{ value, label: _("Choose…") }, ...choices],
      value,
      onChange: (chosen) => change(name, chosen, outdated),
    });
    select.dataset.focus = name;
    return field(label, select);
  }

  /** @param {SheetChoices} offered */
  function offer({ sheets, matches, columns }) {
    const boxes = columns.map(({ name, is_player: checked }) => {
      const box = h("input", { type: "checkbox", checked, "data-focus": `column ${name}` });
      box.addEventListener("change", () => tick(name, box.checked));
      return h("label", null, box, name);
    });
    const numbered = matches.map((label, at) => ({ value: String(at + 1), label }));
    redraw(
      choices,
      list(
        _("Sheet"),
        "sheet",
        sheets.map((value) => ({ value, label: value })),
        ["match", ...TICKS],
      ),
      list(pgettext("in a sheet", "Match"), "match", numbered, TICKS),
      boxes.length > 0 &&
        h("fieldset", null, h("legend", null, _("Columns that are players")), boxes),
    );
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
      if (mine === turn && error.body.choices) offer(error.body.choices);
      const nothing = h("p", { class: "muted" }, _("Nothing was imported."));
      if (mine === turn) fill(result, h("p", { class: "notice error" }, error.message), nothing);
      return null;
    }
  }

  async function preview() {
    const answer = await send("/api/sheets/preview");
    if (!answer) return;
    offer(answer.choices);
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
  openSheet({ title: file.name, content: [choices, runningTotals, result], actions: create });
  preview();
}
