/** Before the first deal: inviting people, arranging the seats, and starting. */

import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { actionButton } from "../parts/press.js";
import { invitation } from "../sheets/links.js";
import { settingsControls } from "../sheets/table-settings.js";
import { page, panel, rulesPanel } from "./panels.js";
import { companionButton, drawSeating } from "./seating.js";

/** @import { Shell } from "../types.js" */

/** @param {Shell} shell */
export function drawLobby(shell) {
  const { seats, seat, host, can_host, needs_start } = shell.state;
  const empty = seats.filter(({ kind }) => kind === "empty").length;
  if (empty === 0 && !needs_start) {
    return page(shell, "shuffling", h("p", { role: "status" }, _("Shuffling…")));
  }
  const deputy = _("{name} is away, so you can do what the host does.", {
    name: shell.nameOf(host),
  });
  return page(
    shell,
    "lobby",
    can_host && shell.state.host_away && seat !== host && h("p", { class: "notice" }, deputy),
    panel("invite", _("Invite the others"), invitation(shell), companionButton(shell)),
    panel("seats", _("Seats"), drawSeating(shell)),
    rulesPanel(shell),
    can_host && panel("settings", _("Table settings"), settingsControls(shell)),
    h(
      "div",
      { class: "start-bar", "data-key": "start" },
      can_host ? start(shell, empty) : wait(shell),
    ),
  );
}

/** @type {(shell: Shell, empty: number) => HTMLElement} */
function start(shell, empty) {
  const label = empty === 0 ? _("Start the game") : _("Fill with bots and start");
  const run = () => shell.change("POST", "/start", {});
  return actionButton({ key: "start", label, run }, `button large ${empty === 0 ? "primary" : ""}`);
}

/** @param {Shell} shell */
function wait(shell) {
  const { host, needs_start } = shell.state;
  const text = needs_start
    ? _("Waiting for {name} to start the game", { name: shell.nameOf(host) })
    : _("The game starts when every seat is taken");
  return h("p", { role: "status" }, text);
}
