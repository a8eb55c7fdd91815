/**
 * What the static app gives the page in its frame.
 * @typedef {object} Device
 * @property {string} root The app's whole address, ending in a slash.
 */

export {};
