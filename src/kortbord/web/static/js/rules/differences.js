/** How a set of house rules differs from the standard game. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";

/** @import { Difference } from "../wire.js" */

/** @param {Difference[]} differences */
export function differenceList(differences) {
  if (differences.length === 0) return h("p", { class: "muted" }, _("No house rules."));
  return h("dl", { class: "differences" }, differences.map(differenceRow));
}

/** @param {Difference} difference */
function differenceRow({ label, value, standard }) {
  return h(
    "div",
    null,
    h("dt", null, label),
    h(
      "dd",
      null,
      h("b", null, value),
      h("small", null, _("Standard: {value}", { value: standard })),
    ),
  );
}
