/**
 * Brings the page in line with freshly drawn nodes while keeping the elements that are there,
 * and with them the focus, scroll positions, transitions and any tap in progress.
 */

import { h } from "../../dom.js";
import { copyBehaviour } from "./behaviours.js";
import { settleTabStops } from "./press.js";

/**
 * Makes `parent`'s children look like these. Siblings are matched by `data-key`, else in order.
 * @param {HTMLElement} parent
 * @param {...import("../../dom.js").Child} children
 */
export function patch(parent, ...children) {
  const focused = document.activeElement;
  patchChildren(parent, h("div", null, children));
  settleTabStops(parent);
  // Moving an element among its siblings drops its focus.
  if (focused instanceof HTMLElement && focused.isConnected && document.activeElement !== focused) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * Marks an element that has listeners or typed text of its own. It is left untouched for as long
 * as its key stays the same.
 * @template {HTMLElement} Kept
 * @param {Kept} node
 * @param {string} key
 */
export function untouched(node, key) {
  Object.assign(node.dataset, { key, untouched: "" });
  return node;
}

/** @type {(parent: Element, model: Element) => void} */
function patchChildren(parent, model) {
  const spare = [...parent.childNodes];
  const wanted = [...model.childNodes].map((fresh) => {
    const index = spare.findIndex((old) => identity(old) === identity(fresh));
    return index < 0 ? fresh : patchNode(spare.splice(index, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  for (const [index, node] of wanted.entries()) {
    if (parent.childNodes[index] !== node)
      parent.insertBefore(node, parent.childNodes[index] ?? null);
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key")} ${node.getAttribute("card")}`;
}

/** @type {(old: ChildNode, fresh: ChildNode) => ChildNode} */
function patchNode(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.hasAttribute("data-untouched")) {
    patchAttributes(old, fresh);
    copyBehaviour(fresh, old);
    if (old.localName !== "playing-card") patchChildren(old, fresh);
  }
  return old;
}

/** @type {(old: Element, fresh: Element) => void} */
function patchAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name) || isOwnAttribute(old, name, value)) continue;
    // The content security policy forbids setting the attribute, but not the style object.
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value ?? "";
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

/**
 * A card names itself once it is on the page, and the reader decides which details are open.
 * @type {(element: Element, name: string, freshValue: string | null) => boolean}
 */
function isOwnAttribute(element, name, freshValue) {
  if (element.localName === "details") return name === "open";
  const isName = name === "role" || name === "aria-label";
  return element.localName === "playing-card" && isName && freshValue === null;
}
