/** This page's line to one pad on the server: its newest state, and the changes one can make. */

import { _ } from "../i18n.js";
import { request } from "../transport/api.js";
import { goTo } from "../transport/host.js";
import { showRefusal, toast } from "../widgets/dialogs.js";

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

  /** Asks for the newest state, which a socket that has been away may not have brought yet. */
  async refresh() {
    await this.#send("GET", "");
    return this.pad;
  }

  /** @type {(row: string, name: string, total: number, version: number) => Promise<void>} */
  join(row, name, total, version) {
    return this.#send("PUT", `/joins/${row}`, { name, total, version });
  }

  /** @type {(row: string, side: number) => Promise<void>} */
  leave(row, side) {
    return this.#send("PUT", `/leaves/${row}`, { side });
  }

  /** @type {(row: string, entry: Entry, version: number, isConfirmed: boolean) => Promise<void>} */
  write(row, entry, version, isConfirmed) {
    return this.#send("PUT", `/rows/${row}`, { entry, version, is_confirmed: isConfirmed });
  }

  /** @type {(row: string, version: number) => Promise<void>} */
  remove(row, version) {
    return this.#send("DELETE", `/rows/${row}?version=${version}`);
  }

  /** @param {{names?: string[], dealer?: number}} changes */
  changeSeating(changes) {
    return this.#send("PATCH", "", changes);
  }

  /** @param {Change} change */
  async undo({ version, kind }) {
    await this.#send("POST", "/undo", { version });
    const messages = {
      write: _("The last row was taken back."),
      correct: _("The correction was taken back."),
      remove: _("The removed row is back."),
      join: _("The newcomer was taken off the pad."),
      leave: _("The player who left is back."),
      names: _("The names are as they were."),
      dealer: _("The dealer is as before."),
    };
    toast(messages[kind]);
  }

  /** @param {Change} change */
  redo({ version }) {
    return this.#send("POST", "/redo", { version });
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
