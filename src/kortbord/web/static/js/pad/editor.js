/** The sheet in which a deal is written or corrected. */

import { fill, find, h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { Refusal, request } from "../transport/api.js";
import { openSheet, toast } from "../widgets/dialogs.js";
import { ContractForm } from "./contract-form.js";
import {
  draftFor,
  forgetDraft,
  isBlank,
  keepDraft,
  keepMethod,
  methodsOf,
  waitingDeals,
} from "./draft.js";
import { key, pressShortcut } from "./keys.js";
import { isPassing } from "./outbox.js";
import { SidesForm } from "./sides-form.js";
import { dealWords, namedScores } from "./state.js";

/** @import { Draft } from "./draft.js" */
/** @import { PadLink } from "./link.js" */
/** @import { Entry, Row } from "./state.js" */
/** @import { SideCounted } from "../wire.js" */

/**
 * @typedef {object} DealForm
 * @property {HTMLElement} body
 * @property {HTMLElement} keys
 * @property {() => Entry | null} entry As much as can be counted.
 * @property {() => string | null} gap What must still be filled in.
 * @property {(counts: SideCounted[]) => void} showCounts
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
  #opened;
  #draft;
  #form;
  #dialog;

  /**
   * @param {PadLink} link
   * @param {Draft} draft
   * @param {(row: string | null) => void} onEditing Hears which row is open, and null at the end.
   */
  constructor(link, draft, onEditing) {
    const { pad } = link;
    this.#link = link;
    this.#draft = draft;
    fill(
      this.#methods,
      methodsOf(pad).map(([method, label]) =>
        h("button", { type: "button", value: method, onclick: () => this.#use(method) }, label),
      ),
    );
    this.#form = this.#startForm();
    this.#opened = JSON.stringify(this.#form.entry());
    this.#dialog = openSheet({
      title: dealWords(pad, draft.number).name,
      content: [this.#methods, this.#body],
      actions: [this.#notice, this.#keys],
      onClose: () => {
        clearTimeout(this.#countTimer);
        onEditing(null);
      },
    });
    this.#dialog.classList.add("deal-editor");
    this.#dialog.addEventListener("keydown", (event) => this.#onKey(event));
    if (draft.isCorrection) this.#dialog.querySelector("h2")?.after(this.#removeButton());
    this.#changed();
    onEditing(draft.row);
  }

  /**
   * Warns the writer when someone else gets there first. An empty sheet moves on to the next deal.
   * @param {Row} row
   */
  noteNewRow(row) {
    const { pad } = this.#link;
    const draft = this.#draft;
    if (!this.#dialog.open || draft.isCorrection || [draft.row, ...draft.known].includes(row.id))
      return;
    toast(
      _("Someone else has just written: {scores}", { scores: namedScores(pad.names, row.scores) }),
    );
    if (!isBlank(draft)) return;
    const { version, known, number } = draftFor(pad);
    Object.assign(draft, { version, known, number });
    find("h2", HTMLElement, this.#dialog).textContent = dealWords(pad, number).name;
  }

  #removeButton() {
    const draft = this.#draft;
    const onclick = async () => {
      if (await this.#attempt(() => this.#link.remove(draft.row, draft.version))) {
        forgetDraft(this.#link.pad, draft);
        this.#dialog.close();
        this.#link.offerUndo(draft.row, _("The row was removed."));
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
    this.#keep();
    clearTimeout(this.#countTimer);
    this.#countTimer = setTimeout(() => this.#count(), COUNT_DELAY_MS);
  }

  /** A row that is only looked at leaves no draft, and one that waits goes on waiting. */
  #keep() {
    const draft = this.#draft;
    if (JSON.stringify(this.#form.entry()) !== this.#opened) {
      [draft.entry, draft.doubt, this.#opened] = [undefined, undefined, ""];
    } else if (draft.isCorrection) return;
    keepDraft(this.#link.pad, draft);
  }

  /** Shows what the server makes of the entry so far. Saving reports any failure. */
  async #count() {
    const [timer, body] = [this.#countTimer, this.#form.entry()];
    if (!body) return;
    const url = `/api/pads/${this.#link.pad.pad}/count?row=${this.#draft.row}`;
    const answer = await request("POST", url, { body }).catch(() => null);
    /** @type {SideCounted[]} */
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
    const { row, number, isCorrection } = this.#draft;
    if (!(await this.#attempt(() => this.#write(entry, isConfirmed)))) return;
    this.#dialog.close();
    const { pad } = this.#link;
    if (this.#draft.entry) return;
    if (isCorrection) return this.#link.offerUndo(row, _("The row was corrected."));
    const place = pad.rows.findIndex(({ id }) => id === row) + 1;
    if (place > number) {
      const message = _("Someone else wrote a row meanwhile, so yours is number {place}.", {
        place,
      });
      this.#link.offerUndo(row, message);
    }
  }

  /**
   * The deal waits in the outbox from before it is sent, so that a lost line or a closed page
   * cannot lose it. Behind other deals that wait, it is left there, to keep their order.
   * @type {(entry: Entry, isConfirmed: boolean) => Promise<void>}
   */
  async #write(entry, isConfirmed) {
    const [draft, { pad }] = [this.#draft, this.#link];
    const isBehind = waitingDeals(pad).some(
      ({ row, doubt }) => !doubt && draft.known.includes(row),
    );
    keepDraft(pad, Object.assign(draft, { entry, doubt: undefined }));
    if (isBehind) return;
    try {
      await this.#link.write(draft.row, entry, draft.version, isConfirmed);
      draft.entry = undefined;
      forgetDraft(pad, draft);
    } catch (error) {
      if (error instanceof Refusal && isPassing(error)) return;
      keepDraft(pad, Object.assign(draft, { entry: undefined }));
      throw error;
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
      forgetDraft(this.#link.pad, this.#draft);
      this.#dialog.close();
    });
    const isClash = code === "already_written" || code === "row_changed";
    const canInsist = isClash || code === "doubtful_score";
    fill(this.#notice, h("p", null, message), isClash && giveWay, canInsist && insist);
    if (!this.#dialog.open) toast(message, { kind: "error" });
  }
}
