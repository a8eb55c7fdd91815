/** Choices of rules: read from a link, and judged by the server. */

import { request } from "../transport/api.js";
import { optionsOf, presetNamed } from "./presets.js";

/** @import { RulesChoice, Value } from "./link.js" */
/** @import { Option } from "./presets.js" */

export const TITLE_LENGTH = 60;

/**
 * The rules in a query string, if it names a game. Other parameters are ignored.
 * @param {string} search
 * @returns {RulesChoice | undefined}
 */
export function choiceFromQuery(search) {
  const query = new URLSearchParams(search);
  if (!query.has("rules")) return undefined;
  const preset = presetNamed(query.get("rules"));
  const options = optionsOf(preset).flatMap((option) => {
    const text = query.get(option.name);
    return text === null ? [] : [[option.name, parseValue(option, text)]];
  });
  const title = query.get("title")?.trim() || undefined;
  return { rules: preset.name, options: Object.fromEntries(options), title };
}

/**
 * Asks the server what these rules amount to.
 * @param {RulesChoice} choice
 * @param {number} [players] How many will play, if that is known.
 * @returns {Promise<import("../wire.js").Verdict>}
 */
export function describeRules({ rules, options, title }, players) {
  const query = players ? `?players=${players}` : "";
  return request("POST", `/api/house-rules/check${query}`, { body: { rules, options, title } });
}

/**
 * @param {Option} option
 * @param {string} text
 * @returns {Value}
 */
function parseValue(option, text) {
  if (text === "none" && option.none_label !== null) return null;
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+$/.test(text) ? Number(text) : text;
}
