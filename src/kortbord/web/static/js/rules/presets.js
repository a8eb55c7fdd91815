/** The games and their options, as the server declares them. */

/**
 * @typedef {import("../wire.js").PresetEntry} Preset
 * @typedef {import("../wire.js").OptionEntry} Option
 */

/** @type {import("../wire.js").Games} */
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
  return familyNamed(preset.family)?.options ?? [];
}

/**
 * Whether a table with these rules has a setting that belongs to one family.
 * @type {(rules: Pick<Preset, "family" | "options">, setting: string) => boolean}
 */
export function hasSetting({ family, options }, setting) {
  const needs = familyNamed(family)?.table_settings[setting];
  return !!needs && Object.entries(needs).every(([name, value]) => options[name] === value);
}

/** @param {string} name */
function familyNamed(name) {
  return families.find((family) => family.name === name);
}
