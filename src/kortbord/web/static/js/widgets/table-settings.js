/** The controls for a table's settings, used when it is set up and by its host later. */

import { _ } from "../i18n.js";
import { hasSetting } from "../rules/presets.js";
import { hasServer } from "../transport/host.js";
import { dropdown, field, segmented, toggle } from "./controls.js";

/** @import { RulesInForce, TableSettings } from "../wire.js" */

/** @type {TableSettings} */
export const USUAL_SETTINGS = {
  hints: true,
  memory_aid: false,
  turn_seconds: null,
  pace: "normal",
  free_text: true,
  last_trick_only: false,
};

const CLOCK_SECONDS = [15, 30, 60, 120, 300];

/**
 * @param {TableSettings} settings
 * @param {Pick<RulesInForce, "family" | "options">} rules They decide what is offered.
 * @param {(changes: Partial<TableSettings>) => void} onChange
 */
export function tableSettings(settings, rules, onChange) {
  const seconds = new Set([...CLOCK_SECONDS, settings.turn_seconds ?? CLOCK_SECONDS[0]]);
  const clock = dropdown({
    choices: [
      { value: null, label: _("No clock") },
      ...[...seconds].map((n) => ({ value: n, label: _("{n} seconds a move", { n }) })),
    ],
    value: settings.turn_seconds,
    onChange: (turn_seconds) => onChange({ turn_seconds }),
  });
  /** @type {(name: keyof TableSettings, label: string, help: string) => HTMLElement} */
  const settingSwitch = (name, label, help) =>
    toggle({
      label,
      help,
      checked: settings[name] === true,
      onChange: (checked) => onChange({ [name]: checked }),
    });
  /** @type {{value: TableSettings["pace"], label: string}[]} */
  const paces = [
    { value: "slow", label: _("Slow") },
    { value: "normal", label: _("Normal") },
    { value: "fast", label: _("Fast") },
  ];
  const pace = segmented({
    label: _("The bots' pace"),
    choices: paces,
    value: settings.pace,
    onChange: (chosen) => onChange({ pace: chosen }),
  });
  return [
    settingSwitch("hints", _("Hints"), _("Players can ask for a suggested move.")),
    hasSetting(rules, "memory_aid") &&
      settingSwitch(
        "memory_aid",
        _("Memory aid"),
        _("Cards that a player has looked at stay visible to them."),
      ),
    hasSetting(rules, "last_trick_only") &&
      settingSwitch(
        "last_trick_only",
        _("Last trick only"),
        _("The list of moves hides earlier tricks, so that cards must be counted."),
      ),
    hasServer &&
      settingSwitch(
        "free_text",
        _("Typed messages"),
        _("Without them, players still have phrases and emoji."),
      ),
    pace,
    field(_("Clock"), clock, _("When time is up, a bot plays that turn.")),
  ];
}
