/** How the disputed cards are put to the referee: as a meld, a trick or a layout. */

import { strainFace, strainName } from "../cards/bids.js";
import { cardButton } from "../cards/card.js";
import { cardName } from "../cards/names.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { cardKeys, RANKS, STRAINS } from "./keys.js";
import { emptySlots, layoutInput, layoutText } from "./layout-input.js";

/** @import { Child } from "../dom.js" */
/** @import { Form } from "./state.js" */

/**
 * @typedef {object} Dispute
 * @property {string} prompt
 * @property {HTMLElement} keys
 * @property {(winner: number | null) => Child} display
 * @property {() => {cards: string, trumps?: string}} question
 */

const LONGEST_MELD = 14;
const LONGEST_TRICK = 6;
const SIX_HANDED_RANKS = [...RANKS.slice(0, 10), "11", "12", "13", ...RANKS.slice(10)];

/** @type {Record<Form["dispute"], (form: Form, onChange: () => void) => Dispute>} */
export const DISPUTES = { meld: meldDispute, trick: trickDispute, layout: layoutDispute };

/** @type {(form: Form, onChange: () => void) => Dispute} */
function meldDispute(form, onChange) {
  const tray = cardTray(LONGEST_MELD, Boolean(form.has_jokers), onChange);
  return {
    prompt: _("Is it a meld? Tap a suit, then the cards."),
    keys: tray.keys,
    display: tray.display,
    question: () => ({ cards: tray.cards.join(" ") }),
  };
}

/** @type {(form: Form, onChange: () => void) => Dispute} */
function trickDispute(_form, onChange) {
  const tray = cardTray(LONGEST_TRICK, true, onChange, SIX_HANDED_RANKS);
  let trumps = "NT";

  /** @param {string} strain */
  function trumpsKey(strain) {
    const onclick = () => {
      trumps = strain;
      onChange();
    };
    const state = { "aria-label": strainName(strain), "aria-pressed": strain === trumps };
    const attributes = { type: "button", class: "key", "data-focus": strain, onclick };
    return h("button", { ...attributes, ...state }, strainFace(strain));
  }

  return {
    prompt: _("Who wins the trick? Choose trumps, then tap the cards in the order played."),
    keys: tray.keys,
    display: (winner) => [
      h(
        "fieldset",
        { class: "choices" },
        h("legend", null, _("Trumps")),
        h("div", null, STRAINS.map(trumpsKey)),
      ),
      tray.display(winner),
    ],
    question: () => ({ cards: tray.cards.join(" "), trumps }),
  };
}

/** @type {(form: Form, onChange: () => void) => Dispute} */
function layoutDispute(form, onChange) {
  const slots = emptySlots(form);
  const { keys, display } = layoutInput(slots, form, onChange);
  return {
    prompt: _("What does the layout score? Tap in its cards, row by row."),
    keys,
    display,
    question: () => ({ cards: layoutText(slots, form) }),
  };
}

/**
 * A row of cards with its keys. Tapping a card takes it away.
 * @param {number} most
 * @param {boolean} hasJokers
 * @param {() => void} onChange
 */
function cardTray(most, hasJokers, onChange, ranks = RANKS) {
  /** @type {string[]} */
  const cards = [];
  /** @param {number} place */
  function remove(place) {
    cards.splice(place, 1);
    onChange();
  }
  /** @param {string} card */
  function onCard(card) {
    if (cards.length < most) cards.push(card);
    onChange();
  }
  /** @param {number | null} winner */
  function display(winner) {
    const buttons = cards.map((card, place) => {
      const button = cardButton(card, _("Take away {card}", { card: cardName(card) }));
      button.dataset.focus = `card-${place}`;
      button.classList.toggle("is-selected", place === winner);
      button.addEventListener("click", () => remove(place));
      return button;
    });
    const gap = cards.length < most && h("span", { class: "card-gap" });
    return h("div", { class: "card-tray" }, buttons, gap);
  }
  return {
    cards,
    display,
    keys: cardKeys({ hasJokers, ranks, onCard, onErase: () => remove(-1) }),
  };
}
