/** The pad's own keys. A phone's keyboard has no minus sign, and no cards. */

import { cornerLetter, rankName, suitName } from "../cards/names.js";
import { suitIcon } from "../cards/suits.js";
import { h, icon } from "../dom.js";
import { _, pgettext } from "../i18n.js";

/** @import { Child } from "../dom.js" */

export const RANKS = [..."A23456789TJQK"];
export const STRAINS = ["S", "C", "D", "H", "NT"];
export const JOKER_FACE = "★";
const SUITS = [..."SHDC"];
const LONGEST_NUMBER = 4;

/**
 * One key.
 * @param {Child} face
 * @param {() => void} press
 * @param {{label?: string, shortcuts?: string[], kind?: string}} [options] `shortcuts` are the
 *   keys of a real keyboard that press it too.
 */
export function key(face, press, { label, shortcuts = [], kind } = {}) {
  const attributes = {
    type: "button",
    class: ["key", kind],
    "aria-label": label,
    "data-shortcuts": shortcuts.join(" "),
    onclick: press,
  };
  return h("button", attributes, face);
}

/**
 * Presses the key that a real keyboard's key stands for, and says whether there was one.
 * @param {Element} root
 * @param {KeyboardEvent} event
 */
export function pressShortcut(root, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const target = root.querySelector(`[data-shortcuts~="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!(target instanceof HTMLElement)) return false;
  event.preventDefault();
  target.click();
  return true;
}

/** @param {() => void} press */
export function eraseKey(press) {
  const options = { label: _("Erase"), shortcuts: ["backspace", "delete"], kind: "erase" };
  return key(icon("backspace"), press, options);
}

/**
 * Digits, a sign key and an erase key. `edit` is given a function from the old text to the new.
 * @param {(change: (text: string) => string, isDigit?: boolean) => void} edit
 */
export function numberKeys(edit) {
  /** @param {string} digit */
  const digitKey = (digit) => {
    /** @param {string} text */
    const append = (text) =>
      text.replace("-", "").length < LONGEST_NUMBER ? text.replace(/^(-?)0$/, "$1") + digit : text;
    return key(digit, () => edit(append, true), { shortcuts: [digit] });
  };
  const flip = () => edit((text) => (text.startsWith("-") ? text.slice(1) : `-${text}`));
  const sign = { label: _("Plus or minus"), shortcuts: ["-", "−", "–"], kind: "sign" };
  return h(
    "div",
    { class: "keys number-keys" },
    [..."123456789"].map(digitKey),
    key("+/−", flip, sign),
    digitKey("0"),
    eraseKey(() => edit((text) => text.slice(0, -1))),
  );
}

/**
 * A key for a rank, lettered as the player's cards are.
 * @param {string} rank
 * @param {() => void} press
 */
export function rankKey(rank, press) {
  const shortcuts = rank === "T" ? ["t", "0"] : [rank.toLowerCase()];
  return key(rankFace(rank), press, { label: rankName(rank), shortcuts });
}

/** @param {string} rank */
export const rankFace = (rank) => (rank === "T" ? "10" : cornerLetter(rank));

/** @param {() => void} press */
export function jokerKey(press) {
  return key(JOKER_FACE, press, { label: pgettext("spoken rank", "joker"), shortcuts: ["x"] });
}

/**
 * Suits above ranks. The suit stays chosen, so that a run takes one tap for each card.
 * @param {{hasJokers: boolean, ranks?: string[], onCard: (card: string) => void, onErase: () => void}} options
 */
export function cardKeys({ hasJokers, ranks = RANKS, onCard, onErase }) {
  let chosen = SUITS[0];
  const suitKeys = SUITS.map((suit) =>
    key(suitIcon(suit), () => choose(suit), {
      label: suitName(suit),
      shortcuts: [suit.toLowerCase()],
      kind: "suit",
    }),
  );
  const rankKeys = ranks.map((rank) => rankKey(rank, () => onCard(rank + chosen)));

  /** @param {string} suit */
  function choose(suit) {
    chosen = suit;
    for (const [index, button] of suitKeys.entries()) {
      button.ariaPressed = String(SUITS[index] === suit);
    }
    for (const button of rankKeys) {
      button.querySelector(".suit-icon")?.remove();
      button.append(suitIcon(suit));
    }
  }

  choose(chosen);
  return h(
    "div",
    { class: "keys card-keys", style: { "--columns": ranks.length > RANKS.length ? 6 : 7 } },
    h("div", { class: "suit-keys" }, suitKeys, eraseKey(onErase)),
    rankKeys,
    hasJokers && jokerKey(() => onCard("X")),
  );
}
