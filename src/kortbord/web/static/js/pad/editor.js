/** The sheet in which a deal is written or corrected. */

import { Refusal, request } from "../api.js";
import { openSheet, toast } from "../dialogs.js";
import { fill, h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { ContractForm } from "./contract-form.js";
import { keepDraft, keepMethod, keptDraft, methodsOf, newDraft } from "./draft.js";
import { key, pressShortcut } from "./keys.js";
import { SidesForm } from "./sides-form.js";
import { dealName, standings } from "./state.js";

/** @import { Draft } from "./draft.js" */
/** @import { PadLink } from "./link.js" */
/** @import { Entry, Row, SideCount } from "./state.js" */

/**
 * @typedef {object} DealForm
 * @property {HTMLElement} body
 * @property {HTMLElement} keys
 * @property {() => Entry | null} entry As much as can be counted.
 * @property {() => string | null} gap What must still be filled in.
 * @property {(counts: SideCount[]) => void} showCounts
 * @property {() => boolean} advance Moves to the next field; false from the last.
 */

const COUNT_DELAY_MS = 120;
const DOUBT_DELAY_MS = 900;

export class Editor {
  #methods = h("div", { class: "methods", role: "group", "aria-label": _("Way of writing") });
  #body = h("div", { class: "editor-body", tabindex: -1 });
  #notice = h("div", { class: "notice editor-notice", role: "alert" });
  #keys = h("div", { class: "editor-keys" });
  #saveKey = key([icon("check"), _("Save")], () => this.#save(), { kind: "save" });
  #countTimer = 0;
  #link;
  #isNew;
  #draft;
  #form;
  #dialog;

  /**
   * @param {PadLink} link
   * @param {Row} [row] The row to correct. Without one, the next deal is written.
   */
  constructor(link, row) {
    const { pad } = link;
    this.#link = link;
    this.#isNew = !row;
    this.#draft = row ? newDraft(pad, row) : (keptDraft(pad) ?? newDraft(pad));
    fill(
      this.#methods,
      methodsOf(pad).map(([method, label]) =>
        h("button", { type: "button", value: method, onclick: () => this.#use(method) }, label),
      ),
    );
    this.#form = this.#startForm();
    this.#dialog = openSheet({
      title: dealName(pad, this.#draft.number),
      content: [this.#methods, this.#body],
      actions: [this.#notice, this.#keys],
      onClose: () => clearTimeout(this.#countTimer),
    });
    this.#dialog.classList.add("deal-editor");
    this.#dialog.addEventListener("keydown", (event) => this.#onKey(event));
    if (row) this.#dialog.querySelector("h2")?.after(this.#removeButton(row));
    this.#changed();
  }

  /**
   * Warns the writer when someone else gets there first.
   * @param {Row} row
   */
  noteNewRow(row) {
    if (!this.#dialog.open || !this.#isNew || row.id === this.#draft.row) return;
    const scores = standings(this.#link.pad.names, row.scores);
    toast(_("Someone else has just written: {scores}", { scores }));
  }

  /** @param {Row} row */
  #removeButton(row) {
    const onclick = async () => {
      if (await this.#attempt(() => this.#link.remove(row.id, this.#draft.version))) {
        this.#dialog.close();
        this.#link.offerUndo(row.id, _("The row was removed."));
      }
    };
    const attributes = { type: "button", class: "button small danger", onclick };
    return h("button", attributes, icon("trash"), _("Remove"));
  }

  /** @param {Draft["method"]} method */
  #use(method) {
    const draft = this.#draft;
    draft.method = method;
    if (method !== "contract") draft.sides[draft.active].method = method;
    keepMethod(this.#link.pad, method);
    this.#form = this.#startForm();
    this.#changed();
  }

  /** @returns {DealForm} */
  #startForm() {
    const changed = () => this.#changed();
    const form =
      this.#draft.method === "contract"
        ? new ContractForm(this.#link.pad, this.#draft.contract, changed)
        : new SidesForm(this.#link.pad, this.#draft, changed);
    form.keys.append(this.#saveKey);
    fill(this.#body, form.body);
    fill(this.#keys, form.keys);
    return form;
  }

  #changed() {
    for (const button of this.#methods.querySelectorAll("button")) {
      button.ariaPressed = String(button.value === this.#draft.method);
    }
    fill(this.#notice);
    if (this.#isNew) keepDraft(this.#link.pad, this.#draft);
    clearTimeout(this.#countTimer);
    this.#countTimer = setTimeout(() => this.#count(), COUNT_DELAY_MS);
  }

  /** Shows what the server makes of the entry so far. Saving reports any failure. */
  async #count() {
    const [timer, body] = [this.#countTimer, this.#form.entry()];
    if (!body) return;
    const url = `/api/pads/${this.#link.pad.pad}/count`;
    const answer = await request("POST", url, { body }).catch(() => null);
    /** @type {SideCount[]} */
    const counts = answer?.sides ?? [];
    // On the way to 45, a 4 is not yet a mistake.
    if (counts[this.#draft.active]?.remark)
      await new Promise((go) => setTimeout(go, DOUBT_DELAY_MS));
    if (timer === this.#countTimer) this.#form.showCounts(counts);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (pressShortcut(this.#dialog, event)) {
      this.#body.focus({ preventScroll: true });
    } else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) {
      event.preventDefault();
      if (!event.repeat && !this.#form.advance()) this.#save();
    }
  }

  async #save(isConfirmed = false) {
    const gap = this.#form.gap();
    const entry = this.#form.entry();
    if (gap || !entry) return fill(this.#notice, gap);
    const { row, version, number } = this.#draft;
    if (!(await this.#attempt(() => this.#link.write(row, entry, version, isConfirmed)))) return;
    this.#dialog.close();
    const { pad } = this.#link;
    if (!this.#isNew) return this.#link.offerUndo(row, _("The row was corrected."));
    keepDraft(pad, null);
    const place = pad.rows.findIndex(({ id }) => id === row) + 1;
    if (place > number) {
      const message = _("Someone else wrote a row meanwhile, so yours is number {place}.", {
        place,
      });
      this.#link.offerUndo(row, message);
    }
  }

  /**
   * Sends a change, unless one is on its way, and says whether it was stored.
   * @param {() => Promise<void>} send
   */
  async #attempt(send) {
    if (this.#saveKey.ariaBusy) return false;
    this.#saveKey.ariaBusy = "true";
    try {
      await send();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#explain(error);
      return false;
    } finally {
      this.#saveKey.ariaBusy = null;
    }
  }

  /** @param {Refusal} refusal */
  #explain({ code, message, body }) {
    /** @type {(label: string, onclick: () => void) => HTMLElement} */
    const button = (label, onclick) =>
      h("button", { type: "button", class: "button small", onclick }, label);
    const insist = button(_("Save anyway"), () => {
      this.#draft.version = body.version ?? this.#draft.version;
      this.#save(true);
    });
    const giveWay = button(_("Keep theirs"), () => {
      if (this.#isNew) keepDraft(this.#link.pad, null);
      this.#dialog.close();
    });
    const isClash = code === "already_written" || code === "row_changed";
    const canInsist = isClash || code === "doubtful_score";
    fill(this.#notice, h("p", null, message), isClash && giveWay, canInsist && insist);
    if (!this.#dialog.open) toast(message, { kind: "error" });
  }
}
