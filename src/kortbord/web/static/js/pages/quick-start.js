/** The sheet between tapping a game and playing it against bots. */

import { store, stored } from "../device/memory.js";
import { h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { lessonOffer } from "../lesson/offer.js";
import { openRuleBook } from "../rules/book.js";
import { linkWithRules } from "../rules/link.js";
import { hasServer } from "../transport/host.js";
import { field, segmented } from "../widgets/controls.js";
import { openSheet } from "../widgets/dialogs.js";
import { LEVELS, nameInput, ownPortraitChoice, playerCount, sitDown } from "./new-table.js";

/** @param {import("../rules/presets.js").Preset} preset */
export function openQuickStart(preset) {
  const choice = { rules: preset.name, options: {} };
  const playersKey = `players.${preset.name}`;
  const players = () => stored(playersKey, preset.usual_players);
  const level = () => stored("level", "casual");
  const name = nameInput({ placeholder: _("Player"), enterkeyhint: "go" });
  const button = { class: "button primary large", form: "quick-start" };
  const play = h("button", button, icon("play"), _("Play against bots"));

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const bots = Array(players() - 1).fill(level());
    sitDown(play, { ...choice, name: name.value.trim(), seats: ["human", ...bots] });
  }

  const fields = [
    h("p", { class: "muted" }, preset.summary),
    lessonOffer(preset.name, preset.family),
    playerCount(preset.players, players(), (count) => store(playersKey, count)),
    segmented({
      label: _("The bots' level"),
      choices: LEVELS,
      value: level(),
      onChange: (chosen) => store("level", chosen),
    }),
    h(
      "div",
      { class: "row side-doors" },
      h(
        "a",
        { class: "button quiet small", href: linkWithRules("/new", choice) },
        icon("sliders"),
        hasServer ? _("Friends and house rules") : _("More players and house rules"),
      ),
      h(
        "button",
        { type: "button", class: "button quiet small", onclick: () => openRuleBook(choice) },
        icon("book"),
        _("Rules"),
      ),
    ),
    field(_("Your name"), name),
    ownPortraitChoice(),
  ];
  const content = h("form", { id: "quick-start", class: "stack", onsubmit }, fields);
  openSheet({ title: preset.title, content, actions: play });
}
