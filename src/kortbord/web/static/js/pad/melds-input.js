/** Tapping in one side's melds, lay-offs and hand. */

import { cardElement } from "../cards/card.js";
import { cardNames } from "../cards/names.js";
import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { cardKeys } from "./keys.js";

/** @import { Side } from "./side-draft.js" */
/** @import { Input } from "./sides-form.js" */

const MOST_CARDS = 60;

/**
 * @param {Side} side
 * @param {boolean} hasJokers
 * @param {() => void} onChange
 * @returns {Input}
 */
export function meldsInput(side, hasJokers, onChange) {
  const newMeld = () => side.melds[side.melds.push([]) - 1];
  let active = side.melds.at(-1) ?? newMeld();

  /** @param {string[]} cards */
  function choose(cards) {
    active = cards;
    side.melds = side.melds.filter((meld) => meld.length || meld === active);
    onChange();
  }

  const keys = cardKeys({
    hasJokers,
    onCard(card) {
      if (side.melds.flat().length + side.held.length < MOST_CARDS) active.push(card);
      onChange();
    },
    onErase() {
      const earlier = side.melds.findLast((meld) => meld.length);
      if (!active.pop() && active !== side.held && earlier) choose(earlier);
      else onChange();
    },
  });

  /** @type {(cards: string[], name: string, focus: string) => HTMLElement} */
  const group = (cards, name, focus) =>
    h(
      "button",
      {
        type: "button",
        class: "card-group",
        "aria-pressed": cards === active,
        "aria-label": `${name}: ${cards.length ? cardNames(cards) : _("no cards")}`,
        "data-focus": focus,
        onclick: () => choose(cards),
      },
      cards.map(cardElement),
    );

  function display() {
    const add = {
      type: "button",
      class: "button small",
      "data-focus": "add",
      "data-shortcuts": ",",
    };
    return h(
      "div",
      { class: "card-groups" },
      h("span", null, _("On the table")),
      h(
        "div",
        null,
        side.melds.map((meld, index) => group(meld, _("On the table"), `meld-${index}`)),
        side.melds.every((meld) => meld.length) &&
          h("button", { ...add, onclick: () => choose(newMeld()) }, icon("plus"), _("New meld")),
      ),
      h("span", null, _("Left in hand")),
      h("div", null, group(side.held, _("Left in hand"), "hand")),
    );
  }

  return {
    keys,
    display,
    advance() {
      if (active === side.held) return false;
      choose(side.held);
      return true;
    },
  };
}
