/** The part of the set-up form that says who sits where. */

import { dropdown } from "../controls.js";
import { fill, h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { LEVELS, playerCount } from "./new-table.js";

const OCCUPANTS = [
  { value: "human", label: _("A friend") },
  ...LEVELS.map(({ value, label }) => ({ value, label: _("Bot: {level}", { level: label }) })),
];

/** A list of seats. The first is the host's; each other is a friend's or a bot's. */
export function seating() {
  const element = h("div", { class: "stack" });
  const list = h("ol", { class: "list seating" });
  /** @type {string[]} */
  let seats = ["human"];

  /** @param {number} count */
  function resize(count) {
    seats = Array.from({ length: count }, (_seat, index) => seats[index] ?? seats.at(-1));
    fill(list, seats.map(row));
  }

  /**
   * @param {string} occupant
   * @param {number} index
   */
  function row(occupant, index) {
    const label = _("Seat {number}", { number: index + 1 });
    const picture = h("span", { class: "seat-picture" }, occupantIcon(occupant));
    const select = dropdown({
      choices: OCCUPANTS,
      value: occupant,
      onChange: (chosen) => {
        seats[index] = chosen;
        fill(picture, occupantIcon(chosen));
      },
    });
    select.ariaLabel = label;
    const control = index === 0 ? h("b", null, _("You")) : select;
    return h("li", { class: "list-item" }, picture, h("span", { class: "muted" }, label), control);
  }

  /**
   * Fits the seats to a game.
   * @param {number[]} allowed The numbers of players that it can have, rising.
   * @param {number} wanted
   */
  function fit(allowed, wanted) {
    resize(allowed.find((count) => count >= wanted) ?? Math.max(...allowed));
    fill(element, playerCount(allowed, seats.length, resize), list);
  }

  return { element, fit, seats: () => seats };
}

/** @param {string} occupant */
function occupantIcon(occupant) {
  return icon(occupant === "human" ? "user" : "bot");
}
