/** Building and finding elements. Strings always become text nodes, never markup. */

import { address } from "./transport/host.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {readonly Child[]} Children */
/**
 * `on…` adds a listener, `class` may be a list, `style` maps CSS properties to values.
 * `false`, `null` and `undefined` leave an attribute out, except that ARIA states say "false".
 * @typedef {Record<string, unknown>} Attributes
 */

/**
 * A new HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * A new SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * Replaces an element's children. Lists are flattened; null and booleans are skipped.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/**
 * A decorative icon from templates/icons.svg.
 * @param {string} name
 */
export function icon(name) {
  const picture = svg("use", { href: `#icon-${name}` });
  return svg("svg", { class: "icon", "aria-hidden": true }, picture);
}

/**
 * The element that a template promises; throws if it is missing or of another kind.
 * @template {Element} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @param {ParentNode} [root]
 * @returns {Kind}
 */
export function find(selector, kind, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`No element ${selector}`);
  return /** @type {Kind} */ (element);
}

/**
 * The JSON that a template put in the script element with this id.
 * @param {string} id
 * @returns {any}
 */
export function pageData(id) {
  return JSON.parse(find(`#${id}`).textContent);
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {Attributes | null | undefined} attributes
 * @param {Children} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value !== null && value !== undefined) setAttribute(element, name, value);
  }
  fill(element, children);
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {{}} value
 */
function setAttribute(element, name, value) {
  if (name.startsWith("on")) {
    if (value) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
  } else if (name === "style") {
    // The content security policy forbids the attribute, but not the style object.
    for (const [property, text] of Object.entries(value)) {
      element.style.setProperty(property, String(text));
    }
  } else if (name === "href") {
    element.setAttribute(name, address(String(value)));
  } else if (Array.isArray(value)) {
    element.setAttribute(name, value.filter(Boolean).join(" "));
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else {
    element.setAttribute(name, String(value));
  }
}

/**
 * @param {Children} children
 * @returns {(Node | string)[]}
 */
function nodes(children) {
  return children.flatMap((child) => {
    if (child === null || child === undefined || typeof child === "boolean") return [];
    if (child instanceof Node) return [child];
    return typeof child === "object" ? nodes(child) : [String(child)];
  });
}
