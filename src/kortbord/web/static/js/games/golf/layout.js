/** A seat's cards in their grid, and what a slot does when it is tapped or dragged. */

import { cardButton, cardElement } from "../../cards/card.js";
import { cardName, cornerLetter } from "../../cards/names.js";
import { readCard } from "../../cards/notation.js";
import { h, icon } from "../../dom.js";
import { _, formatNumber, ngettext } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";
import { draggable, dropTarget } from "../../table/parts/drag.js";
import { pressable } from "../../table/parts/press.js";
import { movesTouching, readSlot, slotsInLook, slotsOf } from "./slots.js";
import { slotName } from "./words.js";

/** @import { Touch } from "./slots.js" */
/** @import { Context, State, View } from "./types.js" */

/** @type {Record<string, {picture: string, words: (name: string) => string}>} */
const TOUCHES = {
  swap: { picture: "refresh", words: (name) => _("swapped in by {name}", { name }) },
  peek: { picture: "eye", words: (name) => _("peeked at by {name}", { name }) },
  trade: { picture: "swap", words: (name) => _("traded by {name}", { name }) },
};

/** @type {(view: View, seat: number, slots: HTMLElement[]) => HTMLElement} */
function grid({ columns }, seat, slots) {
  return h(
    "div",
    { class: "golf-layout card-solo", "data-key": seat, style: { "--columns": columns } },
    slots,
  );
}

/** @type {(context: Context, seat: number, touches: Map<string, Touch>) => HTMLElement} */
export function drawLayout(context, seat, touches) {
  const { view } = context.state;
  const slots = view.layouts[seat].map((_card, index) => `${seat}.${index}`);
  return grid(
    view,
    seat,
    slots.map((slot) => drawSlot(context, slot, touches.get(slot))),
  );
}

/**
 * A layout with every face showing, and nothing to tap. Cards that lie face down look faded.
 * @type {(places: View & {hands: string[][]}, seat: number) => HTMLElement}
 */
export function drawOpenLayout(places, seat) {
  const slots = places.hands[seat].map((card, index) =>
    h(
      "span",
      {
        class: ["slot", !places.layouts[seat][index] && "is-remembered"],
        "data-place": `${seat}.${index}`,
      },
      cardElement(card),
      places.matched[seat].includes(index) && matchSign(),
    ),
  );
  return grid(places, seat, slots);
}

const matchSign = () => h("span", { class: "match-sign" }, icon("check"));

/**
 * What a card counts by itself, unless its corner already says so.
 * @type {(state: State, card: string) => HTMLElement | string}
 */
export function pointsTag(state, card) {
  const points = formatNumber(state.reference.points[card]);
  if (points === cornerLetter(readCard(card).rank)) return "";
  return h("span", { class: "card-tag points-tag", "aria-hidden": true }, points);
}

/** @type {(state: State, card: string | null) => string} */
export function cardWithPoints(state, card) {
  if (card === null) return cardName(card);
  return `${cardName(card)}, ${ngettext("{n} point", "{n} points", state.reference.points[card])}`;
}

/** @type {(context: Context, slot: string, touch: Touch | undefined) => HTMLElement} */
function drawSlot(context, slot, touch) {
  const { state, draft } = context;
  const { seat, index } = readSlot(slot);
  const card = state.view.known[seat][index];
  const isMatched = state.view.matched[seat].includes(index);
  const isInLook = slotsInLook(state).includes(slot);
  const isRemembered = card !== null && !state.view.layouts[seat][index] && !isInLook;
  const label = [
    `${slotName(state, index)}: ${isMatched ? cardName(card) : cardWithPoints(state, card)}`,
    isMatched && _("matched, counts nothing"),
    isRemembered && _("lies face down"),
    touch && TOUCHES[touch.verb].words(seatName(state, touch.seat)),
  ];
  const button = cardButton(card, label.filter(Boolean).join(", "));
  const looks = {
    slot: true,
    "is-matched": isMatched,
    "is-in-look": isInLook,
    "is-remembered": isRemembered,
    "is-hinted": slotsOf(draft.hint ?? "", state.seat).includes(slot),
    "is-touched": Boolean(touch?.isLatest),
  };
  for (const [name, isOn] of Object.entries(looks)) button.classList.toggle(name, isOn);
  button.dataset.place = slot;
  if (isMatched) button.append(matchSign());
  else if (card && seat === state.seat) button.append(pointsTag(state, card));
  if (touch) {
    button.append(
      h(
        "span",
        { class: "touch-sign", "data-seat": touch.seat },
        icon(TOUCHES[touch.verb].picture),
      ),
    );
  }
  return makeUsable(context, slot, button);
}

/** @type {(context: Context, slot: string, button: HTMLElement) => HTMLElement} */
function makeUsable(context, slot, button) {
  const { shell, state, draft } = context;
  const isTrading = state.view.power === "trade";
  const isUsable = movesTouching(state, slot).length > 0;
  button.classList.toggle("is-target", isTarget(context, slot));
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
  if (moves.length === 1) return shell.play(moves[0]);
  if (moves.length > 1 || state.seat === null || state.looking.length > 0) return undefined;
  const { seat, index } = readSlot(slot);
  if (state.view.phase === "power") return shell.attempt(`peek ${slot}`);
  return seat === state.seat ? shell.attempt(`flip ${index}`) : undefined;
}
