/**
 * What hosts this page: a server, or the static app, which shows it in a frame under any path.
 * @import { Device } from "./device/types.js"
 */

/** @type {Device | undefined} */
export const device = /** @type {any} */ (frameElement)?.device;

/** Without a server there is nobody to invite, and nothing to share live. */
export const hasServer = !device;

/**
 * The address of one of our paths, such as `/pads`. Any other address is returned as it is.
 * @param {string} path
 */
export function address(path) {
  return device && /^\/(?!\/)/.test(path) ? device.root + path.slice(1) : path;
}

/**
 * Opens one of our pages.
 * @param {string} path
 */
export function goTo(path) {
  location.assign(address(path));
}
