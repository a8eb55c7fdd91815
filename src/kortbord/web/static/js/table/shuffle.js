/** This browser's part in a fair shuffle: adding randomness before a deal, and checking after it. */

import { Refusal } from "../api.js";
import { store, stored } from "../memory.js";
import { randomId } from "../random.js";
import { sha256 } from "./sha256.js";

/** @import { FinishedDeal, Shell } from "./types.js" */
/** @typedef {{commitment: string, value: string}} Share What was sent, and against which promise. */

const SHARES_KEPT = 40;

/** @param {Shell} shell */
export function addRandomness(shell) {
  /** @type {string | null} */
  let sentFor = null;
  shell.addEventListener("state", async () => {
    const { wants_randomness, next_commitment: commitment } = shell.state.shuffle;
    if (!wants_randomness || commitment === sentFor) return;
    sentFor = commitment;
    try {
      await shell.client.send("POST", "/randomness", shareFor(shell.client.id, commitment));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      sentFor = null;
    }
  });
}

/**
 * What this browser can vouch for by itself. `isMixedIn` is null if it sent nothing for this deal.
 * @param {string} table
 * @param {NonNullable<FinishedDeal["proof"]>} proof
 */
export function inspectProof(table, { commitment, secret, contributions }) {
  const own = sharesOf(table).find((share) => share.commitment === commitment);
  return {
    isPromiseKept: sha256(secret) === commitment,
    isMixedIn: own ? contributions.includes(own.value) : null,
  };
}

/** @type {(table: string, commitment: string) => Share} */
function shareFor(table, commitment) {
  const shares = sharesOf(table);
  const known = shares.find((share) => share.commitment === commitment);
  if (known) return known;
  const share = { commitment, value: randomId() };
  store(`table.${table}.shares`, [share, ...shares].slice(0, SHARES_KEPT));
  return share;
}

/** @type {(table: string) => Share[]} */
function sharesOf(table) {
  return stored(`table.${table}.shares`, []);
}
