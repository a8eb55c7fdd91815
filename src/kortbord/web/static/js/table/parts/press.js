/** Elements that answer a tap, a click and the keyboard alike, and groups of them. */

import { h, icon } from "../../dom.js";
import { addBehaviour, behaviourOf, closestWith } from "./behaviours.js";

/** @type {WeakMap<Element, {member: Element, index: number}>} Where each group was last focused. */
const tabStops = new WeakMap();
/** @type {Element | undefined} */
let lastPressed;

/**
 * Makes an element a button. A disabled one still answers, so that it can say why.
 * @template {HTMLElement} Pressed
 * @param {Pressed} node
 * @param {{key: string, onPress: () => unknown, label?: string, pressed?: boolean, disabled?: boolean}} button
 */
export function pressable(node, { key, onPress, label, pressed, disabled }) {
  if (!(node instanceof HTMLButtonElement)) {
    node.setAttribute("role", "button");
    node.tabIndex = 0;
  }
  node.dataset.key = key;
  node.dataset.pressable = "";
  if (label) node.setAttribute("aria-label", label);
  if (pressed !== undefined) node.setAttribute("aria-pressed", String(pressed));
  if (disabled) node.setAttribute("aria-disabled", "true");
  addBehaviour(node, { onPress });
  return node;
}

/**
 * The button for an action. `look` replaces the default classes; `icon-button` hides the label.
 * @param {import("../types.js").Action & {icon?: string, busy?: boolean}} action
 * @param {string} [look]
 */
export function actionButton(action, look = `button ${action.tone ?? "plain"}`) {
  const { key, label, detail, disabled, shortcut } = action;
  const isBare = look.includes("icon-button");
  const button = h(
    "button",
    {
      type: "button",
      class: look,
      title: isBare ? label : null,
      "data-action": key,
      "aria-keyshortcuts": shortcut,
      "aria-busy": action.busy || null,
    },
    action.icon && icon(action.icon),
    !isBare && h("span", null, label, detail && h("small", null, detail)),
  );
  const onPress = () => disabled || action.run();
  return pressable(button, { key, onPress, disabled, label: isBare ? label : undefined });
}

/**
 * Makes the pressables inside an element one Tab stop, with the arrow keys moving between them.
 * @template {HTMLElement} Group
 * @param {Group} node
 * @param {string} label
 */
export function arrowGroup(node, label) {
  node.setAttribute("role", "group");
  node.setAttribute("aria-label", label);
  node.dataset.arrowGroup = "";
  return node;
}

/**
 * Leaves one Tab stop in each group: the member last focused, or else the one in its place.
 * @param {ParentNode} root
 */
export function settleTabStops(root) {
  for (const group of root.querySelectorAll("[data-arrow-group]")) {
    const members = membersOf(group);
    const last = tabStops.get(group);
    const successor = members[last?.index ?? 0] ?? members.at(-1);
    const stop = members.find((member) => member === last?.member) ?? successor;
    for (const member of members) member.tabIndex = member === stop ? 0 : -1;
  }
}

/** @param {Element} group */
function membersOf(group) {
  const members = /** @type {HTMLElement[]} */ ([...group.querySelectorAll("[data-pressable]")]);
  return members.filter((member) => member.closest("[data-arrow-group]") === group);
}

/**
 * Where a key leads from a member of a group.
 * @type {(members: HTMLElement[], from: HTMLElement, key: string) => HTMLElement | undefined}
 */
function neighbour(members, from, key) {
  const index = members.indexOf(from);
  if (key === "ArrowLeft") return members.at(index - 1);
  if (key === "ArrowRight") return members[(index + 1) % members.length];
  if (key === "Home") return members[0];
  if (key === "End") return members.at(-1);
  if (key === "ArrowUp") return nearestInRow(members, from, -1);
  return key === "ArrowDown" ? nearestInRow(members, from, 1) : undefined;
}

/** @type {(members: HTMLElement[], from: HTMLElement, direction: number) => HTMLElement} */
function nearestInRow(members, from, direction) {
  const origin = from.getBoundingClientRect();
  const beyond = members
    .map((member) => {
      const { x, y } = member.getBoundingClientRect();
      return { member, across: Math.abs(x - origin.x), ahead: (y - origin.y) * direction };
    })
    .filter(({ ahead }) => ahead > origin.height / 3);
  beyond.sort((a, b) => a.ahead + a.across - (b.ahead + b.across));
  return beyond[0]?.member ?? from;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || !("pressable" in target.dataset)) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const { onNudge } = behaviourOf(target);
  if (key === "Enter" || key === " ") {
    // A held key must not go on to press whatever takes the focus next.
    if (target instanceof HTMLButtonElement && !event.repeat) return;
    if (!event.repeat) target.click();
  } else if (event.shiftKey && onNudge && (key === "ArrowLeft" || key === "ArrowRight")) {
    onNudge(key === "ArrowLeft" ? -1 : 1);
  } else {
    const group = target.closest("[data-arrow-group]");
    const next = group && neighbour(membersOf(group), target, key);
    if (!next) return;
    next.focus();
  }
  event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick({ target, detail: taps }) {
  const pressed = closestWith(target, "onPress");
  // The second half of a double tap is not meant for what has taken the first one's place.
  if (!pressed || (taps > 1 && lastPressed?.isConnected === false)) return;
  lastPressed = pressed;
  behaviourOf(pressed).onPress?.();
}

document.addEventListener("keydown", onKey);
document.addEventListener("click", onClick);
document.addEventListener("focusin", ({ target }) => {
  const group = target instanceof HTMLElement && target.closest("[data-arrow-group]");
  if (!group) return;
  tabStops.set(group, { member: target, index: membersOf(group).indexOf(target) });
  settleTabStops(group.parentNode ?? document);
});
