/** The bar above every screen of the table. */

import { settings } from "../../device/settings.js";
import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { switchSounds } from "../../widgets/settings-sheet.js";
import { actionButton } from "../parts/press.js";
import { openLog } from "../sheets/log.js";
import { openScores } from "../sheets/look-back.js";
import { openMenu, openRules } from "../sheets/menu.js";
import { dealTitle } from "../sheets/score-sheet.js";
import { canTalk, openTalk } from "../sheets/talk.js";

/** @import { Shell } from "../types.js" */

/**
 * @param {Shell} shell
 * @param {boolean} isInGame
 */
export function drawTopBar(shell, isInGame) {
  const { state, rules } = shell;
  const progress = isInGame
    ? [dealTitle(shell, state.deal_number), shell.family.goal?.(state)]
    : [];
  const facts = [...progress, rules.differences.length > 0 && _("House rules")].filter(Boolean);
  const talk = { key: "talk", icon: "talk", label: _("Say something"), run: () => openTalk(shell) };
  const buttons = [
    ...(canTalk(shell) ? [talk] : []),
    ...(isInGame ? gameButtons(shell) : []),
    { key: "rules", icon: "book", label: _("Rule book"), run: () => openRules(shell) },
    { key: "menu", icon: "menu", label: _("Menu"), run: () => openMenu(shell) },
  ];
  return h(
    "header",
    { class: "top-bar", "data-key": "top" },
    h("a", { class: "icon-button", href: "/", "aria-label": _("Front page") }, icon("home")),
    h(
      "div",
      { class: "grow" },
      h("h1", { tabindex: -1 }, state.title),
      h("p", null, facts.join(" · ")),
    ),
    buttons.map((button) => actionButton(button, "icon-button")),
  );
}

/** @param {Shell} shell */
function gameButtons(shell) {
  const { muted } = settings();
  const label = muted ? _("Turn sounds on") : _("Mute sounds");
  return [
    { key: "mute", icon: muted ? "mute" : "sound", label, run: () => switchSounds(muted) },
    { key: "log", icon: "history", label: _("Moves so far"), run: () => openLog(shell) },
    { key: "scores", icon: "pad", label: _("Score sheet"), run: () => openScores(shell) },
  ];
}
