/** A deal that is being written. It is kept in the browser, so that it survives a reload. */

import { store, stored } from "../device/memory.js";
import { _, pgettext } from "../i18n.js";
import { randomId } from "../random.js";
import { contractDraft } from "./contract-form.js";
import { isBegun, sideFrom } from "./side-draft.js";

/** @import { ContractDraft } from "./contract-form.js" */
/** @import { Method, Side } from "./side-draft.js" */
/** @import { Entry, Pad, Row } from "./state.js" */

/**
 * @typedef {object} Draft
 * @property {string} row Its id, chosen here, so that sending it twice writes one row.
 * @property {number} version The pad as it was when the writing began.
 * @property {string[]} known The rows that came before it, to the writer's knowledge.
 * @property {boolean} isCorrection
 * @property {number} number
 * @property {number[]} playing The sides that are in the deal.
 * @property {Method | "contract"} method
 * @property {Side[]} sides
 * @property {number} active
 * @property {number | null} ender
 * @property {ContractDraft} contract
 * @property {Entry} [entry] What was saved, while it waits to reach the server.
 * @property {{message: string, version?: number}} [doubt] Why it waits for the writer's word.
 */

/**
 * @param {Pad} pad
 * @returns {[Draft["method"], string][]}
 */
export function methodsOf({ form }) {
  const labels = {
    score: pgettext("score pad", "Score"),
    parts: _("Table and hand"),
    cards: _("Cards"),
    layout: _("Cards"),
    contract: _("Bid and tricks"),
  };
  return form.methods.map((method) => [method, labels[method]]);
}

/** @param {Pad} pad */
const draftsKey = (pad) => `pad-drafts.${pad.pad}`;

/** @param {Pad} pad */
const methodKey = (pad) => `pad-method.${pad.form.family}`;

/**
 * All that has been typed in this browser and is not on the pad, oldest first.
 * @type {(pad: Pad) => Draft[]}
 */
export const keptDrafts = (pad) => stored(draftsKey(pad), []);

/**
 * Keeps a draft in this browser, unless nothing has been typed in it.
 * @type {(pad: Pad, draft: Draft) => void}
 */
export function keepDraft(pad, draft) {
  if (isBlank(draft)) return forgetDraft(pad, draft);
  const drafts = keptDrafts(pad);
  const place = drafts.findIndex(({ row }) => row === draft.row);
  drafts[place < 0 ? drafts.length : place] = draft;
  store(draftsKey(pad), drafts);
}

/** @type {(pad: Pad, draft: Draft) => void} */
export function forgetDraft(pad, draft) {
  const others = keptDrafts(pad).filter(({ row }) => row !== draft.row);
  store(draftsKey(pad), others.length ? others : null);
}

/** @param {Draft} draft */
export function isBlank({ sides, contract: { side, level, strain, special } }) {
  return !sides.some(isBegun) && side === null && !(level || strain || special);
}

/**
 * The deals that are saved here and not yet on the pad.
 * @param {Pad} pad
 */
export function waitingDeals(pad) {
  return keptDrafts(pad).filter(
    ({ entry, row }) => entry && pad.rows.every(({ id }) => id !== row),
  );
}

/**
 * Makes this the way in which the next deal starts out.
 * @type {(pad: Pad, method: Draft["method"]) => void}
 */
export const keepMethod = (pad, method) => store(methodKey(pad), method);

/**
 * The draft to go on with, for a row or for the next deal: one that was begun, or else a new one.
 * @param {Pad} pad
 * @param {Row} [row]
 */
export function draftFor(pad, row) {
  const fresh = newDraft(pad, row);
  const kept = keptDrafts(pad).find((draft) =>
    row ? draft.row === row.id : !draft.isCorrection && !draft.entry,
  );
  if (!kept) return fresh;
  const sides = fresh.sides.map((side, at) => kept.sides[at] ?? side);
  const { playing, number } = fresh;
  return {
    ...kept,
    sides,
    playing,
    number,
    active: playing.includes(kept.active) ? kept.active : fresh.active,
  };
}

/**
 * @param {Pad} pad
 * @param {Row} [row]
 * @returns {Draft}
 */
function newDraft(pad, row) {
  /** @type {Entry} */
  const entry = row?.entry ?? {};
  const sides = pad.names.map((_name, side) => sideFrom(entry.sides?.[side] ?? {}, pad.form));
  const usual = stored(methodKey(pad), methodsOf(pad)[0][0]);
  const playing = row?.present ?? pad.present;
  const [active] = playing;
  const written = entry.contract ? "contract" : sides[active].method;
  const method = row ? written : usual;
  if (method !== "contract") sides[active].method = method;
  const waiting = waitingDeals(pad).map((draft) => draft.row);
  return {
    row: row?.id ?? randomId(8),
    version: pad.version,
    known: [...pad.rows.map(({ id }) => id), ...waiting],
    isCorrection: Boolean(row),
    number: (row ? pad.rows.indexOf(row) : pad.rows.length + waiting.length) + 1,
    playing,
    method,
    sides,
    active,
    ender: entry.ender ?? null,
    contract: contractDraft(entry.contract, pad.names.length),
  };
}
