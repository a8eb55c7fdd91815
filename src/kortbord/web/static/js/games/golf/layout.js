/** A seat's cards in their grid, and what a slot does when it is tapped or dragged. */

import { cardButton, cardElement } from "../../cards/card.js";
import { cardName, cornerLetter } from "../../cards/names.js";
import { readCard } from "../../cards/notation.js";
import { h, icon } from "../../dom.js";
import { _, formatNumber, ngettext, pgettext } from "../../i18n.js";
import { draggable, dropTarget } from "../../table/parts/drag.js";
import { pressable } from "../../table/parts/press.js";
import {
  cardOnShow,
  cellOf,
  movesTouching,
  readSlot,
  shapeOf,
  slotsInLook,
  slotsOf,
} from "./slots.js";
import { drawSign, touchInWords } from "./trail.js";
import { slotName } from "./words.js";

/** @import { Touch } from "./trail.js" */
/** @import { Context, State } from "./types.js" */

/** @type {(state: State, seat: number, draw: (slot: string, index: number) => HTMLElement) => HTMLElement} */
function grid(state, seat, draw) {
  const slots = state.view.layouts[seat].map((_card, index) => {
    const slot = `${seat}.${index}`;
    const { row, column } = cellOf(state, slot);
    const node = draw(slot, index);
    node.style.gridArea = `${row + 1} / ${column + 1}`;
    node.dataset.place = slot;
    return node;
  });
  const style = { "--columns": shapeOf(state, seat).columns };
  return h("div", { class: "golf-layout card-solo", "data-key": seat, style }, slots);
}

/** @type {(context: Context, seat: number, trail: Touch[]) => HTMLElement} */
export function drawLayout(context, seat, trail) {
  const { state } = context;
  return grid(state, seat, (slot, index) => {
    const touches = trail.filter(({ slots }) => slots.includes(slot));
    const isEmpty = state.view.empty_slots[seat].includes(index);
    const node = isEmpty ? drawEmptySlot(state, slot) : drawSlot(context, slot);
    const told = touches.map((touch) => touchInWords(state, touch, slot));
    node.setAttribute("aria-label", [node.getAttribute("aria-label"), ...told].join(", "));
    node.classList.toggle("is-touched", touches.at(-1)?.at === state.view.log.length - 1);
    const signs = touches.map((touch) => drawSign(state, touch, slot));
    if (signs.length > 0)
      node.append(h("span", { class: "touch-signs", "aria-hidden": true }, signs));
    return node;
  });
}

/**
 * A layout with every face showing, and nothing to tap. Cards that lie face down look faded.
 * @type {(state: State, seat: number, cards: (string | null)[]) => HTMLElement}
 */
export function drawOpenLayout(state, seat, cards) {
  const { layouts, matched } = state.view;
  return grid(state, seat, (_slot, index) =>
    h(
      "span",
      { class: ["slot", !layouts[seat][index] && "is-remembered"] },
      cards[index] ? cardElement(cards[index]) : h("span", { class: "card-gap" }),
      matched[seat].includes(index) && matchSign(),
    ),
  );
}

const matchSign = () => h("span", { class: "match-sign" }, icon("check"));

/**
 * What a card counts by itself, unless its corner already says so.
 * @type {(state: State, card: string) => HTMLElement | string}
 */
export function pointsTag(state, card) {
  const points = formatNumber(state.rules.reference.points[card]);
  if (points === cornerLetter(readCard(card).rank)) return "";
  return h("span", { class: "card-tag points-tag", "aria-hidden": true }, points);
}

/** @type {(state: State, card: string | null) => string} */
export function cardWithPoints(state, card) {
  if (card === null) return cardName(card);
  return `${cardName(card)}, ${ngettext("{n} point", "{n} points", state.rules.reference.points[card])}`;
}

/** @type {(state: State, slot: string) => HTMLElement} */
function drawEmptySlot(state, slot) {
  const isAwaited = state.view.gap?.join(".") === slot;
  const label = `${slotName(state, slot)}: ${pgettext("slot", "empty")}`;
  const attributes = { class: ["slot", "is-empty", isAwaited && "is-awaited"], "data-key": slot };
  return h(
    "span",
    { ...attributes, role: "img", "aria-label": label },
    h("span", { class: "card-gap" }),
  );
}

/** @type {(context: Context, slot: string) => HTMLElement} */
function drawSlot(context, slot) {
  const { state, draft } = context;
  const { view } = state;
  const { seat, index } = readSlot(slot);
  const onShow = view.phase === "over" ? null : cardOnShow(view, slot);
  const card = view.known[seat][index] ?? onShow;
  const isMatched = view.matched[seat].includes(index);
  const isInLook = slotsInLook(state).includes(slot);
  const isRemembered = card !== null && !view.layouts[seat][index] && !isInLook && !onShow;
  const label = [
    `${slotName(state, slot)}: ${isMatched ? cardName(card) : cardWithPoints(state, card)}`,
    isMatched && _("matched, counts nothing"),
    isRemembered && _("lies face down"),
  ];
  const button = cardButton(card, label.filter(Boolean).join(", "));
  const looks = {
    slot: true,
    "is-matched": isMatched,
    "is-in-look": isInLook,
    "is-remembered": isRemembered,
    "is-wrong": onShow !== null,
    "is-hinted": slotsOf(draft.hint ?? "", state.seat).includes(slot),
  };
  for (const [name, isOn] of Object.entries(looks)) button.classList.toggle(name, isOn);
  if (isMatched) button.append(matchSign());
  else if (card && seat === state.seat) button.append(pointsTag(state, card));
  return makeUsable(context, slot, button);
}

/** @type {(context: Context, slot: string, button: HTMLElement) => HTMLElement} */
function makeUsable(context, slot, button) {
  const { shell, state, draft } = context;
  const isTrading = state.view.power === "trade";
  const isUsable = movesTouching(state, slot).length > 0;
  const canSnap = state.legal_moves.includes(`snap ${slot}`);
  // A ring invites a tap, and most snaps would be wrong.
  button.classList.toggle("is-target", isTarget(context, slot) && !canSnap);
  button.classList.toggle("can-snap", canSnap);
  if (isUsable && isTrading) {
    /** @param {string} other */
    const onDrop = (other) => {
      const [trade] = other === slot ? [] : movesTouching(state, slot, other);
      return trade && shell.play(trade);
    };
    draggable(button, { onDrop });
  }
  pressable(button, {
    key: slot,
    pressed: isUsable && isTrading ? draft.picked === slot : undefined,
    disabled: !isUsable,
    onPress: () => (isUsable && isTrading ? pickForTrade(context, slot) : use(context, slot)),
  });
  return dropTarget(button, slot);
}

/**
 * Whether tapping the slot would make a move, or get one nearer.
 * @type {(context: Context, slot: string) => boolean}
 */
function isTarget({ state, draft }, slot) {
  if (state.view.power === "trade_peeked" && readSlot(slot).seat !== state.seat) return false;
  return slot !== draft.picked && movesTouching(state, slot, draft.picked ?? slot).length > 0;
}

/** @type {(context: Context, slot: string) => unknown} */
function pickForTrade(context, slot) {
  const { shell, state, draft } = context;
  if (draft.picked && isTarget(context, slot)) {
    return shell.play(movesTouching(state, slot, draft.picked)[0]);
  }
  draft.picked = draft.picked === slot ? null : slot;
  return shell.redraw();
}

/**
 * Makes the one move that touches a slot. Where there is none, the server is asked why not.
 * @type {(context: Context, slot: string) => unknown}
 */
function use({ shell, state }, slot) {
  const moves = movesTouching(state, slot);
  // A tap on the card that one is looking at is no snap.
  if (state.seat === null || slotsInLook(state).length > 0) return undefined;
  if (moves.length === 1) return shell.play(moves[0], { isCall: moves[0].startsWith("snap") });
  if (moves.length > 1 || state.looking.length > 0) return undefined;
  const { seat, index } = readSlot(slot);
  const { phase, turn } = state.view;
  if (phase === "power" && turn === state.seat) return shell.attempt(`peek ${slot}`);
  if (state.rules.options.snap !== "off") return shell.attempt(`snap ${slot}`, { isCall: true });
  return seat === state.seat ? shell.attempt(`flip ${index}`) : undefined;
}
