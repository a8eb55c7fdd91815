/** This page's line to one club: its newest state, the part that is shown, and changes to it. */

import { _ } from "../i18n.js";
import { request } from "../transport/api.js";
import { showRefusal, toast } from "../widgets/dialogs.js";

/** @import { ClubEdit, ClubState } from "../wire.js" */

const MORE_MATCHES = 50;

export class ClubLink {
  #onChange;
  #turn = 0;
  /** The game and the year that are shown. An empty one means all. */
  filter = { game: "", year: "" };

  /**
   * @param {ClubState} club
   * @param {() => void} onChange
   */
  constructor(club, onChange) {
    this.club = club;
    this.shown = club;
    this.url = `/api/clubs/${club.club}`;
    this.#onChange = onChange;
  }

  async refresh() {
    await this.#receive(await request("GET", this.url));
  }

  /** @param {Partial<ClubLink["filter"]>} filter */
  select(filter) {
    Object.assign(this.filter, filter);
    return this.#show(0);
  }

  showMore() {
    return this.#show(this.shown.matches.length + MORE_MATCHES);
  }

  /** @type {(path: string, token?: string) => Promise<void>} */
  async include(path, token) {
    await this.#receive(await request("PUT", `${this.url}/${path}`, { token }));
  }

  /**
   * Changes the title, the members or a match, and offers to take that back.
   * @type {(method: string, path: string, body: object, message: string) => Promise<void>}
   */
  async edit(method, path, body, message) {
    const before = this.club.version;
    /** @type {ClubState} */
    const club = await request(method, this.url + path, { body });
    await this.#receive(club);
    const change = club.last_change;
    if (!change || change.version <= before) return;
    toast(message, {
      action: { label: _("Undo"), run: () => this.undo(change).catch(showRefusal) },
    });
  }

  /** @param {ClubEdit} change */
  async undo({ version }) {
    await this.#receive(await request("POST", `${this.url}/undo`, { body: { version } }));
    toast(_("The change was taken back."));
  }

  /**
   * What is shown may lag behind even a state that is no news, if fetching it failed last time.
   * @param {ClubState} club
   */
  async #receive(club) {
    if (club.version > this.club.version) this.club = club;
    if (this.shown.version < this.club.version) await this.#show(this.shown.matches.length);
  }

  /** @param {number} count How many matches to list at least, if there are that many. */
  async #show(count) {
    const turn = ++this.#turn;
    const query = new URLSearchParams(Object.entries(this.filter).filter(([, value]) => value));
    /** @type {ClubState} */
    let shown = String(query) ? await request("GET", `${this.url}?${query}`) : this.club;
    if (shown.matches.length < Math.min(count, shown.match_count)) {
      shown = {
        ...shown,
        ...(await request("GET", `${this.url}/matches?count=${count}&${query}`)),
      };
    }
    if (turn !== this.#turn) return;
    this.shown = shown;
    this.#onChange();
  }
}
