/** Five Hundred's bids, such as "7H", "6NT", "misere" and "pass", to look at and to read aloud. */

import { h } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { suitName } from "./names.js";
import { suitIcon } from "./suits.js";

/** @param {string} strain A suit, or "NT". */
export const strainName = (strain) => (strain === "NT" ? _("no trumps") : suitName(strain));

/** @param {string} strain */
export const strainFace = (strain) =>
  strain === "NT" ? h("small", null, pgettext("no trumps, short", "NT")) : suitIcon(strain);

/**
 * The tricks and strain of a bid, or null for a misère or a pass.
 * @param {string} bid
 */
export function readBid(bid) {
  const [, tricks, strain] = /^(\d+)(.+)$/.exec(bid) ?? [];
  return tricks ? { tricks: Number(tricks), strain } : null;
}

/**
 * @param {string} bid
 * @param {boolean} [saysNullo] Whether the misères have their American names.
 */
export function bidName(bid, saysNullo = false) {
  const promise = readBid(bid);
  if (promise) return `${promise.tricks} ${strainName(promise.strain)}`;
  if (bid === "pass") return pgettext("auction", "Pass");
  if (bid === "misere") return saysNullo ? _("Nullo") : _("Misère");
  if (bid === "open-misere") return saysNullo ? _("Open nullo") : _("Open misère");
  return saysNullo ? _("Double nullo") : _("Double misère");
}

/** @type {(bid: string, saysNullo?: boolean) => HTMLElement} */
export function bidFace(bid, saysNullo) {
  const promise = readBid(bid);
  if (!promise) return h("span", { class: "bid-face is-word" }, bidName(bid, saysNullo));
  const attributes = { class: "bid-face", role: "img", "aria-label": bidName(bid) };
  return h("span", attributes, promise.tricks, strainFace(promise.strain));
}
