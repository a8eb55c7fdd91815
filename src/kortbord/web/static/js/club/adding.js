/** Adding this browser's tables and pads to a club. */

import { pads, seats } from "../device/memory.js";
import { fill, h, icon } from "../dom.js";
import { _, formatList } from "../i18n.js";
import { namedScores } from "../pad/state.js";
import { Refusal, request } from "../transport/api.js";
import { openSheet, showRefusal } from "../widgets/dialogs.js";
import { dateOf } from "./results.js";

/** @import { PadState, Summary } from "../wire.js" */
/** @import { ClubLink } from "./link.js" */
/** @typedef {{path: string, token?: string, title: string, at: number, players: string}} Candidate */

/** An older one can still be added from its own menu. */
const MOST_ASKED = 30;

/** @param {ClubLink} link */
export async function openAdding(link) {
  const found = h("div", { class: "stack", "aria-live": "polite" }, "…");
  const importing = { class: "button", href: `/pads?club=${link.club.club}#import` };
  openSheet({
    title: _("Add a table or a pad"),
    content: [found, h("a", importing, icon("upload"), _("Import a sheet"))],
  });
  try {
    const candidates = (await Promise.all([freeTables(), freePads()])).flat();
    const rows = candidates.sort((one, other) => other.at - one.at).map((it) => row(link, it));
    const none = _("This browser has no table or pad that is not in a club already.");
    fill(
      found,
      rows.length ? h("ul", { class: "list matches" }, rows) : h("p", { class: "muted" }, none),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(found, h("p", { class: "notice error" }, error.message));
  }
}

/** @returns {Promise<Candidate[]>} */
async function freeTables() {
  const held = seats
    .all()
    .slice(0, MOST_ASKED)
    .map(({ id, token }) => ({ table: id, token }));
  /** @type {{tables: Summary[]}} */
  const { tables } = await request("POST", "/api/my-tables", { body: { tables: held } });
  return tables
    .filter(({ club }) => !club)
    .map(({ table, title, updated_at: at, names }) => {
      const players = formatList(names.flatMap((name) => name ?? []));
      return { path: `tables/${table}`, token: seats.get(table)?.token, title, at, players };
    });
}

/** @returns {Promise<Candidate[]>} */
async function freePads() {
  const asked = pads
    .all()
    .slice(0, MOST_ASKED)
    .map(async ({ id, title, started }) => {
      /** @type {PadState | null} */
      const pad = await request("GET", `/api/pads/${id}`).catch(() => null);
      if (!pad || pad.club) return [];
      return [
        {
          path: `pads/${id}`,
          title,
          at: started / 1000,
          players: namedScores(pad.names, pad.totals),
        },
      ];
    });
  return (await Promise.all(asked)).flat();
}

/** @type {(link: ClubLink, candidate: Candidate) => HTMLElement} */
function row(link, { path, token, title, at, players }) {
  function confirm() {
    fill(button, icon("check"), _("Added"));
    button.ariaDisabled = "true";
  }
  const onclick = () => link.include(path, token).then(confirm, showRefusal);
  const button = h("button", { class: "button", onclick }, _("Add"));
  const heading = h("span", { class: "row" }, h("b", null, title), h("small", null, dateOf(at)));
  const text = h("span", { class: "grow" }, heading, h("span", { class: "sides" }, players));
  return h("li", null, h("div", { class: "list-item" }, text, button));
}
