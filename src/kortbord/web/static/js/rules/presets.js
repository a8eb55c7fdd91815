/** The games and their options, as the server declares them. */

/** @import { Value } from "./link.js" */
/**
 * @typedef {object} Preset
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {string} family
 * @property {number} min_players
 * @property {number} max_players
 * @property {number} usual_players
 * @property {number[]} players The numbers of players that there are cards for.
 * @property {string[]} other_names
 * @property {Record<string, Value>} options
 */
/**
 * @typedef {object} Option
 * @property {string} name
 * @property {"switch" | "number" | "choice"} kind
 * @property {string} label
 * @property {string} help
 * @property {boolean} is_common
 * @property {number} low
 * @property {number} high
 * @property {{value: Value, label: string}[]} choices
 * @property {string | null} none_label What null means, where it is allowed.
 */

/** @type {{presets: Preset[], families: {name: string, title: string, options: Option[]}[]}} */
export const { presets, families } = /** @type {any} */ (globalThis).kortbordGames;

/**
 * The preset of this name or other name, or else the first.
 * @param {string | null} name
 */
export function presetNamed(name) {
  const isMeant = (/** @type {Preset} */ preset) =>
    [preset.name, ...preset.other_names].includes(name ?? "");
  return presets.find(isMeant) ?? presets[0];
}

/** @param {Preset} preset */
export function optionsOf(preset) {
  return families.find((family) => family.name === preset.family)?.options ?? [];
}
