/** The host's controls for a table that is open. Each change is sent at once. */

import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { tableSettings } from "../../widgets/table-settings.js";
import { untouched } from "../parts/patch.js";
import { openLiveSheet } from "./live-sheet.js";

/** @import { Shell } from "../types.js" */

/** What the controls on screen say, and how many changes to it are still unanswered. */
let shown = {};
let unanswered = 0;
let edition = 0;

/**
 * The controls are drawn anew whenever they differ from the table, as after a failed change.
 * @param {Shell} shell
 */
export function settingsControls(shell) {
  const { settings } = shell.state;
  if (unanswered === 0 && JSON.stringify(shown) !== JSON.stringify(settings)) {
    shown = { ...settings };
    edition++;
  }
  const controls = tableSettings(settings, shell.rules, async (changes) => {
    Object.assign(shown, changes);
    unanswered++;
    await shell.change("PATCH", "/settings", changes);
    unanswered--;
    shell.redraw();
  });
  return untouched(h("div", { class: "stack" }, controls), `settings-${edition}`);
}

/** @param {Shell} shell */
export function openTableSettings(shell) {
  openLiveSheet(shell, { title: _("Table settings"), content: () => settingsControls(shell) });
}
