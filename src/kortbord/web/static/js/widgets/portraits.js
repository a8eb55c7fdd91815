/** The faces that people choose from, and those of the bots. They are in images/portraits.svg. */

import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { swatches } from "./controls.js";

const ANIMALS = Object.entries({
  fox: _("Fox"),
  bear: _("Bear"),
  cat: _("Cat"),
  owl: _("Owl"),
  hare: _("Hare"),
  frog: _("Frog"),
  panda: _("Panda"),
  penguin: _("Penguin"),
  pig: _("Pig"),
  elk: _("Elk"),
});
const ROBOTS = 6;

/**
 * A person's face, or null if they have none that is known here.
 * @param {string | null} id
 */
export function personPortrait(id) {
  const index = ANIMALS.findIndex(([animal]) => animal === id);
  return index < 0 ? null : picture(index);
}

/** @param {number} seat */
export function botPortrait(seat) {
  return picture(ANIMALS.length + (seat % ROBOTS));
}

/** @type {(value: string | null, onChange: (id: string | null) => void) => HTMLElement} */
export function portraitChoice(value, onChange) {
  const none = { value: null, label: _("No portrait"), picture: icon("user") };
  const animals = ANIMALS.map(([id, label], index) => ({
    value: id,
    label,
    picture: picture(index),
  }));
  return swatches({ label: _("Portrait"), choices: [none, ...animals], value, onChange });
}

/** @param {number} index */
function picture(index) {
  return h("span", { class: "portrait", style: { "--portrait": index } });
}
