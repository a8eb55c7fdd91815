/** A deal that is being written. It is kept in the browser, so that it survives a reload. */

import { _, pgettext } from "../i18n.js";
import { store, stored } from "../memory.js";
import { randomId } from "../random.js";
import { contractDraft } from "./contract-form.js";
import { sideFrom } from "./side-draft.js";

/** @import { ContractDraft } from "./contract-form.js" */
/** @import { Method, Side } from "./side-draft.js" */
/** @import { Pad, Row } from "./state.js" */

/**
 * @typedef {object} Draft
 * @property {string} row Its id, chosen here, so that sending it twice writes one row.
 * @property {number} version The pad as it was when the writing began.
 * @property {number} number
 * @property {Method | "contract"} method
 * @property {Side[]} sides
 * @property {number} active
 * @property {number | null} ender
 * @property {ContractDraft} contract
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
const draftKey = (pad) => `pad-draft.${pad.pad}`;

/** @param {Pad} pad */
const methodKey = (pad) => `pad-method.${pad.form.family}`;

/**
 * Keeps a new row's draft in this browser, or with null forgets it.
 * @type {(pad: Pad, draft: Draft | null) => void}
 */
export const keepDraft = (pad, draft) => store(draftKey(pad), draft);

/**
 * Makes this the way in which the next deal starts out.
 * @type {(pad: Pad, method: Draft["method"]) => void}
 */
export const keepMethod = (pad, method) => store(methodKey(pad), method);

/**
 * What was being written when the sheet was closed, if that deal is still the next one.
 * @param {Pad} pad
 */
export function keptDraft(pad) {
  const draft = stored(draftKey(pad), /** @type {Draft | null} */ (null));
  const isNext = draft?.number === pad.rows.length + 1;
  return isNext && pad.rows.every(({ id }) => id !== draft.row) ? draft : null;
}

/**
 * @param {Pad} pad
 * @param {Row} [row]
 * @returns {Draft}
 */
export function newDraft(pad, row) {
  const entry = row?.entry ?? {};
  const sides = pad.names.map((_name, side) => sideFrom(entry.sides?.[side] ?? {}, pad.form));
  const usual = stored(methodKey(pad), methodsOf(pad)[0][0]);
  const written = entry.contract ? "contract" : sides[0].method;
  const method = row ? written : usual;
  if (method !== "contract") sides[0].method = method;
  return {
    row: row?.id ?? randomId(8),
    version: pad.version,
    number: (row ? pad.rows.indexOf(row) : pad.rows.length) + 1,
    method,
    sides,
    active: 0,
    ender: entry.ender ?? null,
    contract: contractDraft(entry.contract, pad.names.length),
  };
}
