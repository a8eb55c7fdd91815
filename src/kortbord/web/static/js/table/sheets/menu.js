/** The table's menu, and the small sheets that it leads to. */

import { openClubChoice } from "../../club/counting.js";
import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { openRuleBook } from "../../rules/book.js";
import { differenceList } from "../../rules/differences.js";
import { goTo } from "../../transport/host.js";
import { openSheet } from "../../widgets/dialogs.js";
import { openSettings } from "../../widgets/settings-sheet.js";
import { openLog } from "./log.js";
import { openMatches } from "./matches.js";
import { endTable, leaveTable, openOwnSeat } from "./own-seat.js";
import { openPlayers, playersTitle } from "./players.js";
import { openTableSettings } from "./table-settings.js";

/** @import { Shell } from "../types.js" */

/** @param {Shell} shell */
export function openMenu(shell) {
  const { state, rules } = shell;
  const isSeated = shell.ownSeats.length > 0 && !state.ended;

  /** @type {(key: string, picture: string, label: string, run: () => void) => HTMLElement} */
  function item(key, picture, label, run) {
    function onclick() {
      dialog.close();
      run();
    }
    const attributes = { type: "button", class: "list-item", "data-action": key, onclick };
    return h("li", null, h("button", attributes, icon(picture), label));
  }

  const items = [
    shell.isWatching &&
      item("sit", "user", _("Take a seat, or get yours back"), () => shell.watch(false)),
    state.view && item("log", "history", _("Moves so far"), () => openLog(shell)),
    state.view && item("book", "book", _("Rule book"), () => openRules(shell)),
    state.match_number > 0 &&
      item("matches", "trophy", _("Earlier matches"), () => openMatches(shell)),
    state.club && item("club", "trophy", _("Go to the club"), () => goTo(`/clubs/${state.club}`)),
    !state.club &&
      shell.ownSeats.length > 0 &&
      item("club", "trophy", _("Count it for a club"), () =>
        openClubChoice(`tables/${state.table}`, shell.client.token),
      ),
    isSeated && item("me", "user", _("Name and portrait"), () => openOwnSeat(shell)),
    item("players", "users", playersTitle(), () => openPlayers(shell)),
    rules.differences.length > 0 &&
      item("house-rules", "edit", _("House rules"), () => openHouseRules(shell)),
    state.can_host &&
      !state.ended &&
      item("table-settings", "sliders", _("Table settings"), () => openTableSettings(shell)),
    item("settings", "settings", _("Personal settings"), openSettings),
    item("keyboard", "help", _("Playing by keyboard"), () => openKeyboardHelp(shell)),
    isSeated && item("leave", "leave", _("Leave the table"), () => leaveTable(shell)),
    state.can_host &&
      !state.ended &&
      item("end", "close", _("End the table"), () => endTable(shell)),
  ];
  const dialog = openSheet({ title: _("Menu"), content: h("ul", { class: "list" }, items) });
}

/** @param {Shell} shell */
export function openRules({ rules }) {
  openRuleBook({ rules: rules.preset, options: rules.options });
}

/** @param {Shell} shell */
function openHouseRules({ rules }) {
  const title = _("How it differs from the standard game");
  openSheet({ title, content: differenceList(rules.differences) });
}

/** @param {Shell} shell */
function openKeyboardHelp({ family }) {
  /** @type {import("../types.js").KeyHelp[]} */
  const keys = [
    [["Tab"], _("Move between the table, your hand and the buttons")],
    [["←", "→", "↑", "↓"], _("Move among cards")],
    [["Enter", _("Space")], _("Choose a card or press a button")],
    ...(family.keys ?? []),
    [["U", "H"], _("Undo, or get a hint")],
  ];
  const rows = keys.map(([names, meaning]) => [
    h(
      "dt",
      null,
      names.map((name) => h("kbd", null, name)),
    ),
    h("dd", null, meaning),
  ]);
  openSheet({ title: _("Playing by keyboard"), content: h("dl", { class: "key-help" }, rows) });
}
