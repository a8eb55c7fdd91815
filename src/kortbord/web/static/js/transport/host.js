/**
 * What hosts this page: a server, or the static app, which shows it in a frame under any path.
 * @import { StaticApp } from "../static-app/frame.js"
 */

/** @type {StaticApp | undefined} */
export const staticApp = /** @type {any} */ (frameElement)?.staticApp;

/** Without a server there is nobody to invite, and nothing to share live. */
export const hasServer = !staticApp;

/**
 * The address of one of our paths, such as `/pads`. Any other address is returned as it is.
 * @param {string} path
 */
export function address(path) {
  return staticApp && /^\/(?!\/)/.test(path) ? staticApp.root + path : path;
}

/**
 * Opens one of our pages.
 * @param {string} path
 */
export function goTo(path) {
  location.assign(address(path));
}
