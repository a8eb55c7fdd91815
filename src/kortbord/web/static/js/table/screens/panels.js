/** The paper panels that the door and the lobby are made of. */

import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { lessonOffer } from "../../lesson/offer.js";
import { differenceList } from "../../rules/differences.js";
import { actionButton } from "../parts/press.js";
import { openRules } from "../sheets/menu.js";
import { drawBanners } from "./banners.js";
import { drawTopBar } from "./top-bar.js";

/** @import { Child } from "../../dom.js" */
/** @import { Shell } from "../types.js" */

/** @type {(shell: Shell, key: string, ...panels: Child[]) => Child} */
export function page(shell, key, ...panels) {
  const trouble = { class: "notice", "data-key": "offline", role: "status" };
  return [
    drawTopBar(shell, false),
    h(
      "main",
      { class: ["panels", key], "data-key": key },
      drawBanners(shell),
      !shell.isConnected &&
        h("p", trouble, icon("offline"), " ", _("No connection. Trying again…")),
      panels,
    ),
  ];
}

/** @type {(key: string, title: string, ...content: Child[]) => HTMLElement} */
export function panel(key, title, ...content) {
  return h(
    "section",
    { class: "panel paper stack", "data-key": key },
    h("h2", null, title),
    content,
  );
}

/** @param {Shell} shell */
export function rulesPanel(shell) {
  const { preset, family, summary, differences } = shell.rules;
  const seconds = shell.state.settings.turn_seconds;
  const clock = (/** @type {number} */ n) =>
    _("This table has a clock: {n} seconds a move. Then a bot plays the turn for you.", { n });
  const book = { key: "book", icon: "book", label: _("Rule book"), run: () => openRules(shell) };
  return panel(
    "rules",
    _("The rules at this table"),
    h("p", null, summary),
    seconds !== null && h("p", { class: "notice" }, icon("clock"), " ", clock(seconds)),
    differences.length > 0 && h("h3", null, _("How it differs from the standard game")),
    differenceList(differences),
    lessonOffer(preset, family, shell.client.id),
    actionButton(book),
  );
}
