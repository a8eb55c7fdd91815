/** A hand of cards that overlaps and wraps, so that every card keeps a strip wide enough to tap. */

import { cardButton } from "../../cards/card.js";
import { cardName } from "../../cards/names.js";
import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { addBehaviour } from "./behaviours.js";
import { draggable, dropTarget } from "./drag.js";
import { arrowGroup, pressable } from "./press.js";

/**
 * @typedef {object} HandCard
 * @property {string} key
 * @property {string} card
 * @property {boolean} [selected]
 * @property {boolean} [dimmed]
 * @property {boolean} [hinted]
 * @property {boolean} [isNew] Just picked up.
 * @property {number} [meld] Which meld within the hand it is part of, counted from 1.
 * @property {string} [mark] A short tag on the card.
 *
 * @typedef {object} HandOptions
 * @property {string} label
 * @property {(card: string, index: number) => unknown} onPress
 * @property {(card: string, index: number, targetId: string) => unknown} [onDrop]
 * @property {(from: number, to: number) => void} [onReorder]
 */

/** Where the hand has a tablet's width or more; the same query as in css/table/. */
export const roomyScreen = matchMedia("(width >= 640px) and (height >= 512px)");

const PER_ROW = { phone: 12, roomy: 20 };
const RIBBONS = 4;
const SLOT = "hand:";

/**
 * The hand is the drop target "hand", and each of its cards "hand:<index>".
 * @param {HandCard[]} cards
 * @param {HandOptions} options
 */
export function hand(cards, options) {
  const buttons = cards.map((card, index) => handCard(card, index, cards.length, options));
  const rows = fan(buttons, roomyScreen.matches ? PER_ROW.roomy : PER_ROW.phone);
  const node = h("div", { class: "hand", "data-place": "hand" }, rows);
  return arrowGroup(dropTarget(node, "hand"), options.label);
}

/**
 * Overlapping cards in rows of equal length. Put it in a CSS container, whose width it fits.
 * @param {Node[]} cards
 * @param {number} mostPerRow
 */
export function fan(cards, mostPerRow) {
  const rows = Math.max(1, Math.ceil(cards.length / mostPerRow));
  const covered = Math.max(0, Math.ceil(cards.length / rows) - 1);
  const style = { "--covered": covered };
  return h("div", { class: ["fan", covered < 1 && "is-lone"], "data-rows": rows, style }, cards);
}

/**
 * Cards with keys that tell copies apart.
 * @param {string[]} cards
 */
export function keyed(cards) {
  return cards.map((card, index) => {
    const earlier = cards.slice(0, index).filter((other) => other === card).length;
    return { key: `${card}#${earlier}`, card };
  });
}

/** @type {(card: HandCard, index: number, count: number, options: HandOptions) => HTMLElement} */
function handCard(held, index, count, options) {
  const { key, card, selected, dimmed, hinted, isNew, meld, mark } = held;
  const { onPress, onDrop, onReorder } = options;
  const notes = [
    mark,
    isNew && _("just picked up"),
    meld && _("in meld {number}", { number: meld }),
  ];
  const button = cardButton(card, [cardName(card), ...notes].filter(Boolean).join(", "));
  if (meld) button.append(h("span", { class: "meld-ribbon", "data-ribbon": (meld - 1) % RIBBONS }));
  button.classList.toggle("is-dimmed", Boolean(dimmed));
  button.classList.toggle("is-hinted", Boolean(hinted));
  button.classList.toggle("is-new", Boolean(isNew));
  if (mark) button.append(h("span", { class: "card-tag", "aria-hidden": true }, mark));
  pressable(button, {
    key,
    pressed: selected,
    disabled: dimmed,
    onPress: () => onPress(card, index),
  });
  if (onReorder) {
    dropTarget(button, SLOT + index);
    /** @param {number} step */
    const onNudge = (step) => onReorder(index, Math.max(0, Math.min(count - 1, index + step)));
    addBehaviour(button, { onNudge });
  }
  /** @param {string} target */
  const drop = (target) => {
    if (target.startsWith(SLOT)) return onReorder?.(index, Number(target.slice(SLOT.length)));
    return target === "hand" ? undefined : onDrop?.(card, index, target);
  };
  return onDrop || onReorder ? draggable(button, { onDrop: drop }) : button;
}
