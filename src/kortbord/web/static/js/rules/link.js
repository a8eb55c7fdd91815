/** Rules as a query string. A link holds the rules themselves, so it works for good. */

/** @typedef {import("../wire.js").RulesInForce["options"][string]} Value */
/**
 * A game and its house rules, as the HTTP API takes them.
 * @typedef {{rules: string, options: Record<string, Value>, title?: string}} RulesChoice
 */

/**
 * Options as they are typed after `--set`.
 * @param {RulesChoice["options"]} options
 */
export function optionsQuery(options) {
  const pairs = Object.entries(options).map(([name, value]) => [name, String(value ?? "none")]);
  return new URLSearchParams(pairs);
}

/**
 * The address of a page that opens with these rules chosen.
 * @param {string} path
 * @param {RulesChoice} choice
 */
export function linkWithRules(path, { rules, options, title }) {
  const query = new URLSearchParams([["rules", rules], ...optionsQuery(options)]);
  if (title) query.set("title", title);
  return `${path}?${query}`;
}

/** @type {(one: RulesChoice, other: RulesChoice) => boolean} */
export function isSameChoice(one, other) {
  const [a, b] = [one, other].map((choice) => linkWithRules("", choice).split("&").sort().join());
  return a === b;
}
