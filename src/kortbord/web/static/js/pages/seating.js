/** The part of the set-up form that says who sits where. */

import { isSameName } from "../club/name-chips.js";
import { fill, h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { dropdown } from "../widgets/controls.js";
import { nameInput, OCCUPANTS, playerCount } from "./new-table.js";

/** A list of seats. The first is the host's; each other is a person's or a bot's. */
export function seating() {
  const element = h("div", { class: "stack" });
  const list = h("ol", { class: "list seating" });
  /** @type {string[]} */
  let seats = ["human"];
  /** @type {HTMLInputElement[]} By seat, for those who play on this device. */
  const names = [];
  let counts = [1];

  /** @param {number} count */
  function resize(count) {
    const filler = seats.length > 1 ? seats[seats.length - 1] : OCCUPANTS[0].value;
    seats = Array.from({ length: count }, (_seat, index) => seats[index] ?? filler);
    fill(list, seats.map(row));
  }

  /**
   * @param {string} occupant
   * @param {number} index
   */
  function row(occupant, index) {
    const label = _("Seat {number}", { number: index + 1 });
    const picture = h("span", { class: "seat-picture" }, occupantIcon(occupant));
    names[index] ??= nameInput({
      value: "",
      required: true,
      pattern: ".*\\S.*",
      autocomplete: "off",
      placeholder: _("Name"),
      "aria-label": _("Name of player {number}", { number: index + 1 }),
    });
    const askName = () => {
      names[index].hidden = names[index].disabled = seats[index] !== "device";
    };
    askName();
    const select = dropdown({
      choices: OCCUPANTS,
      value: occupant,
      onChange: (chosen) => {
        seats[index] = chosen;
        fill(picture, occupantIcon(chosen));
        askName();
      },
    });
    select.ariaLabel = label;
    const control = index === 0 ? h("b", null, _("You")) : select;
    const number = h("span", { class: "muted numeric", "aria-hidden": true }, index + 1);
    return h("li", { class: "list-item" }, number, picture, control, names[index]);
  }

  /**
   * Fits the seats to a game.
   * @param {number[]} allowed The numbers of players that it can have, rising.
   * @param {number} wanted
   */
  function fit(allowed, wanted) {
    counts = allowed;
    resize(allowed.find((count) => count >= wanted) ?? Math.max(...allowed));
    fill(element, playerCount(allowed, seats.length, resize), list);
  }

  /** The seats as the API takes them. */
  function chosen() {
    return seats.map((seat, index) => (seat === "device" ? { name: names[index].value } : seat));
  }

  /** @param {string} name */
  function deviceSeat(name) {
    return seats.findIndex((seat, at) => seat === "device" && isSameName(names[at].value, name));
  }

  /**
   * Frees a person's seat, or gives them an open one, a new one, or else a bot's.
   * @param {string} name
   */
  function toggleOnDevice(name) {
    const own = deviceSeat(name);
    const firstOpen = () => [deviceSeat(""), seats.indexOf("human", 1)].find((at) => at > 0);
    const count = seats.length;
    if (own < 0 && !firstOpen()) fit(counts, count + 1);
    const spare = seats.length > count ? count : seats.findIndex((it, at) => at && it !== "device");
    const seat = own < 0 ? (firstOpen() ?? spare) : own;
    if (seat < 0) return;
    seats[seat] = own < 0 ? "device" : OCCUPANTS[0].value;
    names[seat].value = own < 0 ? name : "";
    resize(seats.length);
  }

  const isOnDevice = (/** @type {string} */ name) => deviceSeat(name) > 0;
  return { element, fit, seats: chosen, isOnDevice, toggleOnDevice };
}

/** @param {string} occupant */
function occupantIcon(occupant) {
  return icon({ human: "user", device: "devices" }[occupant] ?? "bot");
}
