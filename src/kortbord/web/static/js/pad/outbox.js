/** What is typed here and is not on the pad: in view, and sent on as soon as that can be done. */

import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { Refusal } from "../transport/api.js";
import { showRefusal, toast } from "../widgets/dialogs.js";
import { redraw } from "../widgets/redraw.js";
import { forgetDraft, keepDraft, keptDrafts } from "./draft.js";
import { entryOf } from "./side-draft.js";
import { dealWords, namedScores } from "./state.js";

/** @import { Draft } from "./draft.js" */
/** @import { PadLink } from "./link.js" */
/** @import { Pad } from "./state.js" */

const RETRY_MS = 5000;

/** Whether the same request may well succeed later. @param {Refusal} refusal */
export const isPassing = ({ status }) => status === 0 || status === 429 || status >= 500;

export class Outbox {
  /** @type {string | null} The row in the editor, which is neither listed nor sent from here. */
  #editing = null;
  #isSending = false;
  #timer = 0;
  #link;
  #list;
  #listener;

  /**
   * @param {PadLink} link
   * @param {HTMLElement} list
   * @param {{onEdit: (draft: Draft) => void, onChange: () => void}} listener
   */
  constructor(link, list, listener) {
    this.#link = link;
    this.#list = list;
    this.#listener = listener;
  }

  /** @param {string | null} row */
  setEditing(row) {
    this.#editing = row;
    this.#listener.onChange();
    this.send();
  }

  draw() {
    redraw(
      this.#list,
      this.#drafts().map((draft) => this.#item(draft)),
    );
  }

  /** Sends what waits, in order. What someone else may have written already is asked about. */
  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#timer);
    try {
      for (let draft = this.#next(); draft; draft = this.#next()) await this.#deliver(draft);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#timer = setTimeout(() => this.send(), RETRY_MS);
    } finally {
      this.#isSending = false;
    }
  }

  #drafts() {
    return keptDrafts(this.#link.pad).filter(({ row }) => row !== this.#editing);
  }

  #next() {
    return this.#drafts().find(({ entry, doubt }) => entry && !doubt);
  }

  /** @param {Draft} draft */
  async #deliver(draft) {
    const pad = await this.#link.refresh();
    const isNew = !draft.isCorrection && pad.rows.every(({ id }) => id !== draft.row);
    const theirs = isNew && pad.rows.findLast(({ id }) => !draft.known.includes(id));
    if (theirs) {
      const scores = namedScores(pad.names, theirs.scores);
      const message = _("Meanwhile, someone else has written: {scores}. Add yours too?", {
        scores,
      });
      this.#keep({ ...draft, doubt: { message, version: pad.version } });
    } else {
      await this.#write(draft, draft.version, false);
    }
  }

  /** @type {(draft: Draft, version: number, isConfirmed: boolean) => Promise<void>} */
  async #write(draft, version, isConfirmed) {
    try {
      await this.#link.write(draft.row, draft.entry ?? {}, version, isConfirmed);
      forgetDraft(this.#link.pad, draft);
      this.#listener.onChange();
    } catch (error) {
      if (!(error instanceof Refusal) || isPassing(error)) throw error;
      // The same scores, from this phone's own earlier deal.
      if (error.code === "already_written")
        return this.#write(draft, error.body.version, isConfirmed);
      const canInsist = error.code === "doubtful_score" || error.code === "row_changed";
      const insisting = canInsist ? (error.body.version ?? version) : undefined;
      this.#keep({ ...draft, doubt: { message: error.message, version: insisting } });
    }
  }

  /** @param {Draft} draft */
  #keep(draft) {
    keepDraft(this.#link.pad, draft);
    this.#listener.onChange();
  }

  /** @param {Draft} draft */
  #item(draft) {
    const { pad } = this.#link;
    const { entry, doubt, row } = draft;
    /** @type {(label: string, onclick: () => void, kind?: string) => HTMLElement} */
    const button = (label, onclick, kind) =>
      h("button", { class: ["button small", kind], "data-focus": row + label, onclick }, label);
    const discard = () => {
      forgetDraft(pad, draft);
      this.#listener.onChange();
      toast(_("Thrown away."), { action: { label: _("Undo"), run: () => this.#keep(draft) } });
    };
    const insist = () =>
      this.#write(draft, draft.isCorrection ? (doubt?.version ?? 0) : draft.version, true).catch(
        showRefusal,
      );
    const status = entry ? _("Waiting to be sent") : _("Not saved yet");
    return h(
      "li",
      { class: "notice small" },
      h(
        "p",
        null,
        icon(entry && !doubt ? "offline" : "edit"),
        h("b", null, ` ${summary(pad, draft)}`),
      ),
      h("p", null, doubt?.message ?? status),
      h(
        "div",
        { class: "row" },
        button(_("Throw away"), discard),
        button(entry ? _("Change") : _("Continue"), () => this.#listener.onEdit(draft)),
        doubt?.version !== undefined && button(_("Save anyway"), insist, "primary"),
      ),
    );
  }
}

/** @type {(pad: Pad, draft: Draft) => string} */
function summary(pad, { sides, number, method }) {
  const scores = sides
    .slice(0, pad.names.length)
    .map((side) => entryOf(side, pad.form)?.score ?? null);
  return (method !== "contract" && namedScores(pad.names, scores)) || dealWords(pad, number).name;
}
