/** This browser's part in a fair shuffle: adding randomness before a deal, and checking after it. */

import { store, stored } from "../device/memory.js";
import { randomId } from "../random.js";
import { Refusal } from "../transport/api.js";
import { sha256 } from "./sha256.js";
import { shake256 } from "./shake256.js";

/** @import { FinishedDeal, Shell } from "./types.js" */
/** @typedef {{commitment: string, value: string}} Share What was sent, and against which promise. */

const SHARES_KEPT = 40;
const FACES = [..."A23456789TJQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
const SIX_HANDED = "11H 11D 11C 11S 12H 12D 12C 12S 13H 13D".split(" ");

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
export function inspectProof(table, { commitment, secret, contributions, cards }) {
  const own = sharesOf(table).find((share) => share.commitment === commitment);
  const seed = [secret, ...[...contributions].sort()].join(":");
  return {
    isPromiseKept: sha256(secret) === commitment,
    isMixedIn: own ? contributions.includes(own.value) : null,
    isInOrder: shuffled(unshuffled(cards), seed).join() === cards.join(),
  };
}

/**
 * The whole packs that these cards should have come from.
 * @param {string[]} cards
 */
function unshuffled(cards) {
  /** @param {string} face */
  const copies = (face) => cards.filter((card) => card === face).length;
  const packs = Math.max(copies("AS"), 1);
  const jokers = Array(Math.floor(copies("X") / packs)).fill("X");
  const pack = [...FACES.filter(copies), ...jokers, ...SIX_HANDED.filter(copies)];
  return Array(packs).fill(pack).flat();
}

/**
 * The method of docs/fair-deals.md.
 * @type {(cards: string[], seed: string) => string[]}
 */
function shuffled(cards, seed) {
  const order = [...cards];
  const stream = shake256(`${seed}/0`, 4 * order.length);
  for (let last = order.length - 1, at = 0; last > 0; last--, at += 4) {
    const other = stream.getUint32(at) % (last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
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
