/** gettext for scripts. The catalogue comes from a classic script, which runs before modules. */

/** @typedef {Record<string, string | number>} Arguments */

export const language = document.documentElement.lang;

const locale = language === "en" ? "en-GB" : language;
const lists = new Intl.ListFormat(locale);
/**
 * Empty if the script failed to load: a page in English is better than no page.
 * @type {Map<string, string | string[]>}
 */
const catalogue = new Map(Object.entries(/** @type {any} */ (globalThis).kortbordMessages ?? {}));

/**
 * A message in the page's language, with its `{placeholders}` filled in.
 * @param {string} message
 * @param {Arguments} [values]
 */
export function _(message, values) {
  return format(translation(message, 0) || message, values);
}

/**
 * A message whose translation depends on a context.
 * @param {string} context
 * @param {string} message
 * @param {Arguments} [values]
 */
export function pgettext(context, message, values) {
  return format(translation(`${context}\u0004${message}`, 0) || message, values);
}

/**
 * The form of a message that suits `n`, which also fills `{n}`.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Arguments} [values]
 */
export function ngettext(one, many, n, values) {
  const form = Math.abs(n) === 1 ? 0 : 1;
  return format(translation(one, form) || (form ? many : one), { n, ...values });
}

/**
 * "Ann, Bo and Cy".
 * @param {Iterable<string>} items
 */
export function formatList(items) {
  return lists.format(items);
}

/**
 * A score as it is written on a sheet: ungrouped, with a real minus sign.
 * @param {number} number
 */
export function formatNumber(number) {
  return number
    .toLocaleString(locale, { useGrouping: false, signDisplay: "negative" })
    .replace("-", "−");
}

/**
 * A day, with its year unless that is this one.
 * @param {Date} date
 */
export function formatDate(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}

/**
 * @param {string} key
 * @param {number} form
 */
function translation(key, form) {
  const entry = catalogue.get(key);
  return Array.isArray(entry) ? entry[form] : entry;
}

/**
 * @param {string} template
 * @param {Arguments} [values]
 */
function format(template, values = {}) {
  return template.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? formatNumber(value) : value;
  });
}
