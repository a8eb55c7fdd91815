/**
 * The file that holds everything on a device. docs/static-app.md describes it.
 * @import { Records } from "./database.js"
 */

import { _ } from "../i18n.js";

/** @typedef {Records & {memory: Record<string, unknown>}} Backup */

const FORMAT = "kortbord-device";
const VERSION = 1;
const LARGEST_MB = 200;

export class BadBackup extends Error {}

/** @param {Backup} backup */
export async function writeBackup(backup) {
  const content = { format: FORMAT, version: VERSION, sha256: await checksum(backup), ...backup };
  return new Blob([JSON.stringify(content)], { type: "application/json" });
}

/**
 * Throws a `BadBackup` that names the fault, unless the file holds just what was saved.
 * @param {File} file
 * @returns {Promise<Backup>}
 */
export async function readBackup(file) {
  const values = { file: file.name, size: LARGEST_MB };
  if (file.size > LARGEST_MB * 1e6) {
    throw new BadBackup(_("{file} is too large. The limit is {size} MB.", values));
  }
  const text = await file.text();
  if (!text.includes(`"${FORMAT}"`)) {
    throw new BadBackup(_("{file} is not a backup from Kortbord.", values));
  }
  const saved = await new Response(text).json().catch(() => null);
  if (saved?.version > VERSION) {
    throw new BadBackup(_("{file} is from a newer Kortbord. Update this one first.", values));
  }
  if (!saved || saved.sha256 !== (await checksum(saved))) {
    throw new BadBackup(_("{file} is damaged, so nothing was restored.", values));
  }
  return saved;
}

/** Of the contents, however the file has been laid out since. @param {Backup} backup */
async function checksum({ memory, documents, parts }) {
  const json = JSON.stringify([memory, documents, parts], (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(json));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
