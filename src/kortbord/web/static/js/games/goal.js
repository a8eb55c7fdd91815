/** What wins a match that is played for the highest total. */

import { _, ngettext } from "../i18n.js";

/** @typedef {{rules: {options: {target: number, deals: number | null}}}} State */

/** @param {State} state */
export function highestTotal({ rules }) {
  const { target, deals } = rules.options;
  if (deals === null) return _("To {target}", { target });
  return ngettext("{n} deal, highest wins", "{n} deals, highest wins", deals);
}

/** @param {State} state */
export const finishLine = ({ rules: { options } }) =>
  options.deals === null ? options.target : null;
