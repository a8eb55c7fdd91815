/** Tapping in a Golf layout. Only ranks matter, and the colour of a king where the rules say so. */

import { rankName } from "../cards/names.js";
import { suitIcon } from "../cards/suits.js";
import { h } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { eraseKey, JOKER_FACE, jokerKey, key, RANKS, rankFace, rankKey } from "./keys.js";

/** @import { Input } from "./sides-form.js" */
/** @import { Form } from "./state.js" */

const RED_KINGS = ["KH", "KD"];
const BLACK_KINGS = ["KS", "KC"];
const NO_CARDS = "-";

/** Whether snaps leave a layout with any number of cards. @param {Form} form */
const hasNoShape = (form) => form.most_cards > form.cards;

/** @type {(form: Form) => string[]} */
export const emptySlots = (form) => Array(form.most_cards).fill("");

/**
 * @param {string[]} slots Changed in place. An empty slot is "".
 * @param {Form} form
 * @param {() => void} onChange
 * @returns {Input}
 */
export function layoutInput(slots, form, onChange) {
  let active = Math.max(0, slots.indexOf(""));

  /** @param {number} slot */
  function choose(slot) {
    active = slot;
    onChange();
  }

  /** @param {string} card */
  function put(card) {
    slots[active] = card;
    const later = slots.indexOf("", active);
    const empty = later < 0 ? slots.indexOf("") : later;
    choose(empty < 0 ? active : empty);
  }

  function erase() {
    if (!slots[active]) active = Math.max(0, active - 1);
    slots[active] = "";
    onChange();
  }

  /** The two suits take turns, since one pack has only one of each king. @param {string[]} pair */
  function kingKey([first, second]) {
    /** @param {string} king */
    const count = (king) => slots.filter((card, slot) => card === king && slot !== active).length;
    const press = () => put(count(first) > count(second) ? second : first);
    const shortcuts = [RED_KINGS.includes(first) ? "r" : "k"];
    return key(slotFace(first), press, { label: slotName(first), shortcuts });
  }

  const ranks = form.kings_differ ? RANKS.slice(0, -1) : RANKS;
  const keys = h(
    "div",
    { class: "keys rank-keys" },
    ranks.map((rank) => rankKey(rank, () => put(rank))),
    form.kings_differ && [kingKey(RED_KINGS), kingKey(BLACK_KINGS)],
    form.has_jokers && jokerKey(() => put("X")),
    hasNoShape(form) &&
      key(
        "0",
        () => {
          slots.fill("").splice(0, 1, NO_CARDS);
          choose(0);
        },
        { label: _("No cards left") },
      ),
    eraseKey(erase),
  );

  /** @type {(card: string, slot: number) => HTMLElement} */
  const slotButton = (card, slot) =>
    h(
      "button",
      {
        type: "button",
        class: ["layout-slot", card && "filled"],
        "aria-pressed": slot === active,
        "aria-label": _("Card {number}: {card}", { number: slot + 1, card: slotName(card) }),
        "data-focus": `slot-${slot}`,
        onclick: () => choose(slot),
      },
      slotFace(card),
    );

  const style = { "--columns": hasNoShape(form) ? slots.length / 2 : form.columns };
  return {
    keys,
    display: () => h("div", { class: "layout-slots", style }, slots.map(slotButton)),
    advance: () => false,
  };
}

/**
 * The layout as the server reads it, "7 K 5 / 7 4 3", or nothing while cards are missing.
 * @param {string[]} slots
 * @param {Form} form
 */
export function layoutText(slots, form) {
  if (hasNoShape(form)) return slots.filter(Boolean).join(" ");
  if (!slots.every(Boolean)) return "";
  const { columns } = form;
  return slots.map((card, slot) => (slot && slot % columns === 0 ? `/ ${card}` : card)).join(" ");
}

/** @param {string} card */
function slotFace(card) {
  if (card === "X") return JOKER_FACE;
  if (card === NO_CARDS) return "–";
  return card && [rankFace(card[0]), card[1] && suitIcon(card[1])];
}

/** @param {string} card */
function slotName(card) {
  if (RED_KINGS.includes(card)) return _("red king");
  if (BLACK_KINGS.includes(card)) return _("black king");
  if (card === "X") return pgettext("spoken rank", "joker");
  return card && card !== NO_CARDS ? rankName(card[0]) : _("no cards");
}
