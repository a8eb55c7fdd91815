/** The stock, the pile, and between them the card that the seat on turn holds. */

import { cardButton, cardElement } from "../../cards/card.js";
import { h } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";
import { draggable, dropTarget } from "../../table/parts/drag.js";
import { pressable } from "../../table/parts/press.js";
import { cardWithPoints, pointsTag } from "./layout.js";
import { canSnap, readSlot, slotsInLook } from "./slots.js";

/** @import { Context } from "./types.js" */

/** @param {Context} context */
export function drawPiles(context) {
  return h(
    "div",
    { class: ["piles card-solo", canSnap(context.state) && "can-snap"], "data-key": "piles" },
    captioned("stock", drawStock(context), _("Stock")),
    captioned("pile", drawPile(context), canSnap(context.state) ? _("Snap!") : _("Pile")),
    drawHeld(context),
  );
}

/** @type {(place: string, content: HTMLElement, caption: string) => HTMLElement} */
export function captioned(place, content, caption) {
  content.dataset.place = place;
  return h("div", { class: `golf-${place}` }, content, h("span", { class: "felt-label" }, caption));
}

/**
 * Makes a heap the button for a move.
 * @type {(context: Context, button: HTMLElement, move: string) => HTMLElement}
 */
function offer({ shell, state, draft }, button, move) {
  const isOffered = state.legal_moves.includes(move);
  button.classList.toggle("is-target", isOffered);
  button.classList.toggle("is-hinted", draft.hint === move);
  const onPress = () => state.seat !== null && shell.attempt(move);
  return pressable(button, { key: "heap", disabled: !isOffered, onPress });
}

/** @param {Context} context */
function drawStock(context) {
  const { shell, state } = context;
  const label = ngettext("Stock, {n} card", "Stock, {n} cards", state.view.stock_size);
  const button = offer(context, cardButton(null, label), "draw");
  button.append(h("span", { class: "card-tag", "aria-hidden": true }, state.view.stock_size));
  button.classList.toggle("is-dimmed", state.view.stock_size === 0);
  if (!state.legal_moves.includes("draw")) return button;
  return draggable(button, { onDrop: (target) => target !== "pile" && shell.play("draw") });
}

/** @param {Context} context */
function drawPile(context) {
  const { shell, state } = context;
  const { pile, is_holding } = state.view;
  const top = pile.at(-1);
  const label = top
    ? _("Pile: {card}", { card: cardWithPoints(state, top) })
    : _("The pile is empty");
  // The card underneath shows while another is still on its way to the top.
  const button = h(
    "button",
    { type: "button", class: "card-button", "aria-label": label },
    top ? pile.slice(-2).map(cardElement) : h("span", { class: "card-gap" }),
    top && pointsTag(state, top),
  );
  for (const child of button.children) child.setAttribute("aria-hidden", "true");
  dropTarget(offer(context, button, is_holding ? "discard" : "take"), "pile");
  if (!state.legal_moves.includes("take")) return button;
  /** @param {string} target */
  const onDrop = async (target) => {
    const { seat, index } = readSlot(target);
    if (seat !== state.seat && target !== "held") return;
    if ((await shell.play("take")) && seat === state.seat) await shell.play(`swap ${index}`);
  };
  return draggable(button, { onDrop });
}

/** @param {Context} context */
function drawHeld({ shell, state }) {
  const { is_holding, turn, drawn } = state.view;
  if (!is_holding || turn === null) return drawLook(state);
  const isOwn = turn === state.seat;
  const caption = isOwn ? _("Your card") : seatName(state, turn);
  const label = _("{name} holds: {card}", {
    name: seatName(state, turn),
    card: cardWithPoints(state, drawn),
  });
  const card = h(
    "span",
    { class: "card-button", role: "img", "aria-label": label },
    cardElement(drawn),
    drawn && pointsTag(state, drawn),
  );
  /** @param {string} target */
  const onDrop = (target) => {
    const { seat, index } = readSlot(target);
    if (target === "pile") return shell.attempt("discard");
    return seat === state.seat && shell.attempt(`swap ${index}`);
  };
  return captioned("held", isOwn ? draggable(card, { onDrop }) : card, caption);
}

/**
 * An empty place, or an enlargement of the small card that the player is peeking at.
 * @param {Context["state"]} state
 */
function drawLook(state) {
  const peeked = slotsInLook(state)
    .map(readSlot)
    .find(({ seat }) => seat !== state.seat);
  if (!peeked) return captioned("held", dropTarget(h("span", { class: "card-gap" }), "held"), "");
  const card = cardElement(state.view.known[peeked.seat][peeked.index]);
  return h("div", { class: "golf-held" }, card, h("span", { class: "felt-label" }, _("You see")));
}
