/** The controls for a table's settings, used when it is set up and by its host later. */

import { dropdown, field, segmented, toggle } from "./controls.js";
import { _ } from "./i18n.js";

/**
 * @typedef {object} TableSettings
 * @property {boolean} hints
 * @property {boolean} memory_aid
 * @property {number | null} turn_seconds
 * @property {string} pace
 */

const CLOCK_SECONDS = [15, 30, 60, 120, 300];

/**
 * @param {TableSettings} settings
 * @param {Record<string, unknown>} options The rules in force, which decide what is worth offering.
 * @param {(changes: Partial<TableSettings>) => void} onChange
 */
export function tableSettings(settings, options, onChange) {
  const seconds = new Set([...CLOCK_SECONDS, settings.turn_seconds ?? CLOCK_SECONDS[0]]);
  const clock = dropdown({
    choices: [
      { value: null, label: _("No clock") },
      ...[...seconds].map((n) => ({ value: n, label: _("{n} seconds a move", { n }) })),
    ],
    value: settings.turn_seconds,
    onChange: (turn_seconds) => onChange({ turn_seconds }),
  });
  const hints = toggle({
    label: _("Hints"),
    help: _("Players can ask for a suggested move."),
    checked: settings.hints,
    onChange: (checked) => onChange({ hints: checked }),
  });
  const memoryAid = toggle({
    label: _("Memory aid"),
    help: _("Cards that a player has looked at stay visible to them."),
    checked: settings.memory_aid,
    onChange: (checked) => onChange({ memory_aid: checked }),
  });
  const pace = segmented({
    label: _("The bots' pace"),
    choices: [
      { value: "slow", label: _("Slow") },
      { value: "normal", label: _("Normal") },
      { value: "fast", label: _("Fast") },
    ],
    value: settings.pace,
    onChange: (chosen) => onChange({ pace: chosen }),
  });
  const isMemoryGame = options.cards === 4;
  return [
    hints,
    ...(isMemoryGame ? [memoryAid] : []),
    pace,
    field(_("Clock"), clock, _("When time is up, a bot plays that turn.")),
  ];
}
