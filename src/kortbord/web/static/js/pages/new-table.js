/** Opening a new table and sitting down at it. */

import { keepSeat } from "../device/kept-seats.js";
import { changeSettings, settings } from "../device/settings.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { request } from "../transport/api.js";
import { goTo, hasServer } from "../transport/host.js";
import { stepper } from "../widgets/controls.js";
import { showRefusal } from "../widgets/dialogs.js";
import { portraitChoice } from "../widgets/portraits.js";

export const NAME_LENGTH = 40;

export const LEVELS = [
  { value: "beginner", label: _("Beginner") },
  { value: "casual", label: _("Casual") },
  { value: "expert", label: _("Expert") },
];

/** Who can be given a seat. Someone on this device also needs a name. */
export const OCCUPANTS = [
  ...(hasServer ? [{ value: "human", label: _("A friend, by link") }] : []),
  { value: "device", label: _("Someone on this device") },
  ...LEVELS.map(({ value, label }) => ({ value, label: _("Bot: {level}", { level: label }) })),
];

/**
 * A field for one's name, filled with the name last used.
 * @param {import("../dom.js").Attributes} attributes
 */
export function nameInput(attributes) {
  const value = settings().name;
  return h("input", { value, maxlength: NAME_LENGTH, autocomplete: "nickname", ...attributes });
}

/** A field for one's portrait, which is remembered for every later table. */
export function ownPortraitChoice() {
  return portraitChoice(settings().portrait, (portrait) => changeSettings({ portrait }));
}

/**
 * A field for the number of players.
 * @param {number[]} only The numbers that fit the game, rising.
 * @param {number} value
 * @param {(count: number) => void} onChange
 */
export function playerCount(only, value, onChange) {
  const [min, max] = [Math.min(...only), Math.max(...only)];
  return stepper({ label: _("Players"), value, min, max, only, onChange });
}

/**
 * Creates a table and goes to it. The button is busy meanwhile, so a double tap makes one table.
 * @param {HTMLElement} button
 * @param {{name: string, seats: (string | {name: string})[]} & Record<string, unknown>} table As the API takes it.
 */
export async function sitDown(button, table) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  changeSettings({ name: table.name });
  const body = {
    ...table,
    name: table.name || _("Player"),
    portrait: settings().portrait,
    contributes: true,
    manual_start: table.seats.filter((seat) => seat === "human").length > 1,
  };
  try {
    const { table: id, token } = await request("POST", "/api/tables", { body });
    await keepSeat(id, token);
    addEventListener("pagehide", () => button.removeAttribute("aria-busy"), { once: true });
    // The personal link carries the seat along even where storage is blocked.
    goTo(`/t/${id}#${token}`);
  } catch (error) {
    button.removeAttribute("aria-busy");
    showRefusal(error);
  }
}
