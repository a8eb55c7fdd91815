/** What this browser remembers: its seats, its pads and its settings. There are no accounts. */

export const PREFIX = "kortbord.";

/**
 * What could not be written because storage is blocked or full. It lasts as long as the page.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/**
 * The value last stored under a key.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function stored(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key)) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * Stores any JSON value; null removes the key.
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * Things remembered by id, the latest first.
 * @template {object} Details
 */
export class KeptList {
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /** @returns {(Details & {id: string})[]} */
  all() {
    return stored(this.#key, []);
  }

  /** @param {string} id */
  get(id) {
    return this.all().find((entry) => entry.id === id);
  }

  /**
   * @param {string} id
   * @param {Details} details
   */
  remember(id, details) {
    store(this.#key, [{ ...details, id }, ...this.#without(id)]);
  }

  /** @param {string} id */
  forget(id) {
    store(this.#key, this.#without(id));
  }

  /** @param {string} id */
  #without(id) {
    return this.all().filter((entry) => entry.id !== id);
  }
}

/** @type {KeptList<{token: string}>} */
export const seats = new KeptList("seats");

/** @type {KeptList<Record<string, any>>} */
export const pads = new KeptList("pads");
