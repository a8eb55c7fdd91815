/** Five players: calling a partner by a card, and what is known of who holds it. */

import { cardButton, cardElement } from "../../cards/card.js";
import { readCard } from "../../cards/notation.js";
import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";
import { arrowGroup, pressable } from "../../table/parts/press.js";
import { nameMove } from "./words.js";

/** @import { Action } from "../../table/types.js" */
/** @import { Context, State } from "./types.js" */

const SUITS = [..."SHCD"];
const RANKS = "AKQJT98765432";

/** @param {State} state */
export const isCalling = (state) => state.legal_moves.includes("alone");

/**
 * The cards that can be called, a suit to a row.
 * @param {Context} context
 */
export function partnerGrid({ shell, state, draft }) {
  const cards = state.legal_moves
    .filter((move) => move.startsWith("partner "))
    .map((move) => move.split(" ")[1])
    .toSorted((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]));
  const suits = SUITS.map((suit) => cards.filter((card) => readCard(card).suit === suit));
  /** @param {string} card */
  const button = (card) =>
    pressable(cardButton(card), {
      key: card,
      pressed: draft.called === card,
      onPress() {
        draft.called = draft.called === card ? null : card;
        shell.redraw();
      },
    });
  const style = { "--longest": Math.max(...suits.map((suit) => suit.length)) };
  const grid = h(
    "div",
    { class: "partner-grid card-solo", "data-key": "partners", style },
    suits.map((suit) => h("div", null, suit.map(button))),
  );
  return arrowGroup(grid, _("Cards to call"));
}

/** @type {(context: Context) => Action[]} */
export function partnerActions({ shell, state, draft: { called } }) {
  return [
    {
      key: "alone",
      label: nameMove("alone", state),
      shortcut: "a",
      run: () => shell.play("alone"),
    },
    {
      key: "partner",
      label: called ? nameMove(`partner ${called}`, state) : _("Choose a card"),
      tone: called ? "primary" : "plain",
      shortcut: "b",
      disabled: !called,
      run: () => shell.play(`partner ${called}`),
    },
  ];
}

/**
 * The called card, and its holder once the player knows.
 * @param {State} state
 */
export function drawCalledCard(state) {
  const { called_card, partner, is_alone } = state.view;
  if (is_alone) return h("div", { class: "called-card" }, h("strong", null, _("Plays alone")));
  if (called_card === null) return null;
  const holder = partner === null ? _("Not known yet") : seatName(state, partner);
  return h(
    "div",
    { class: "called-card card-solo" },
    cardElement(called_card),
    h(
      "span",
      null,
      h("span", { class: "tally-side" }, _("Partner")),
      h("strong", null, partner !== null && partner === state.seat ? _("That is you") : holder),
    ),
  );
}
