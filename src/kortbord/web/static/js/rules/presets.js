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
  return families.find((family) => family.name === preset.family)?.options ?? [];
}
