/** The list in a sheet that is a menu. */

import { h, icon } from "../dom.js";

/** @typedef {[picture: string, label: string, target: string | (() => unknown)]} MenuItem */

/**
 * Choosing an item closes the sheet. A target is a page, a file from the API, or something to do.
 * @param {(MenuItem | false | null)[]} items
 */
export function menuList(items) {
  return h(
    "ul",
    { class: "list" },
    items.map((item) => item && row(item)),
  );
}

/** @param {MenuItem} item */
function row([picture, label, target]) {
  function onclick() {
    control.closest("dialog")?.close();
    if (typeof target === "function") target();
  }
  const href = typeof target === "string" ? target : null;
  const attributes = { class: "list-item", href, download: href?.startsWith("/api/"), onclick };
  const control = h(href ? "a" : "button", attributes, icon(picture), label);
  return h("li", null, control);
}
