/** This page's line to one pad on the server: its newest state, and the changes one can make. */

import { request } from "../api.js";
import { showRefusal, toast } from "../dialogs.js";
import { goTo } from "../host.js";
import { _ } from "../i18n.js";

/** @import { Change, Entry, Pad } from "./state.js" */

const PATIENCE_MS = 15_000;

export class PadLink {
  #onChange;

  /**
   * @param {Pad} pad
   * @param {(before: Pad) => void} onChange
   */
  constructor(pad, onChange) {
    this.pad = pad;
    this.url = `/api/pads/${pad.pad}`;
    this.#onChange = onChange;
  }

  /**
   * Takes a state, unless a newer one came first by the other way, socket or answer.
   * @param {Pad} pad
   */
  receive(pad) {
    const before = this.pad;
    if (pad.version <= before.version) return;
    this.pad = pad;
    this.#onChange(before);
  }

  /** @type {(row: string, entry: Entry, version: number, isConfirmed: boolean) => Promise<void>} */
  write(row, entry, version, isConfirmed) {
    return this.#send("PUT", `/rows/${row}`, { entry, version, is_confirmed: isConfirmed });
  }

  /** @type {(row: string, version: number) => Promise<void>} */
  remove(row, version) {
    return this.#send("DELETE", `/rows/${row}?version=${version}`);
  }

  /** @param {{names?: string[], first_dealer?: number}} changes */
  changeSeating(changes) {
    return this.#send("PATCH", "", changes);
  }

  /**
   * Takes a change back, and offers to make it again, so that a slip of the thumb loses nothing.
   * @param {Change} change
   */
  async undo({ version, row, kind }) {
    const undone = this.pad.rows.find(({ id }) => id === row);
    await this.#send("POST", "/undo", { version });
    const { version: now } = this.pad;
    const redo = () => (undone ? this.write(row, undone.entry, now, true) : this.remove(row, now));
    const messages = {
      write: _("The last row was taken back."),
      correct: _("The correction was taken back."),
      remove: _("The removed row is back."),
    };
    toast(messages[kind], { action: { label: _("Redo"), run: () => redo().catch(showRefusal) } });
  }

  /** @type {(row: string, message: string) => void} */
  offerUndo(row, message) {
    const change = this.pad.last_change;
    if (change?.row !== row) return toast(message);
    const run = () => this.undo(change).catch(showRefusal);
    toast(message, { action: { label: _("Undo"), run } });
  }

  /** Goes to the rematch, which all who ask for one share. */
  async rematch() {
    const { pad } = await request("POST", `${this.url}/rematch`);
    goTo(`/pads/${pad}`);
  }

  /** @type {(method: string, path: string, body?: unknown) => Promise<void>} */
  async #send(method, path, body) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    this.receive(await request(method, this.url + path, { body, signal }));
  }
}
