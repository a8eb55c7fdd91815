/** What a player can do with their own seat: rename it, guard it, leave it, or end the table. */

import { field } from "../../controls.js";
import { confirmAction, openSheet, showRefusal, toast } from "../../dialogs.js";
import { h } from "../../dom.js";
import { goTo } from "../../host.js";
import { _ } from "../../i18n.js";
import { nameInput } from "../../pages/new-table.js";
import { changeSettings } from "../../settings.js";

/** @import { Shell } from "../types.js" */

/** @param {Shell} shell */
export function openOwnSeat(shell) {
  const { seat } = shell.state;
  if (seat === null) return;
  const name = nameInput({ value: shell.nameOf(seat), required: true, enterkeyhint: "done" });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!(await shell.change("PATCH", "/me", { name: name.value }))) return;
    changeSettings({ name: name.value.trim() });
    dialog.close();
  }

  const save = { class: "button primary", form: "own-seat", "data-action": "save" };
  const dialog = openSheet({
    title: _("Your name"),
    content: h("form", { id: "own-seat", class: "stack", onsubmit }, field(_("Name"), name)),
    actions: h("button", save, _("Save")),
  });
}

/** @param {Shell} shell */
export async function leaveTable(shell) {
  const { phase, seats } = shell.state;
  const isLast = seats.filter(({ kind }) => kind === "human").length === 1;
  const message = isLast
    ? _("You are the last one here, so the table ends.")
    : phase === "lobby"
      ? _("The seat becomes empty, and anyone with the link can take it.")
      : _("A bot takes over your cards and your score.");
  const question = { title: _("Leave the table"), message, action: _("Leave"), danger: true };
  if (!(await confirmAction(question)) || !(await shell.letGo("POST", "/leave"))) return;
  if (shell.ownSeats.length === 0) goTo("/");
}

/** @param {Shell} shell */
export async function endTable(shell) {
  const message = _("Play stops for everyone, for good. The scores and the records are kept.");
  const question = { title: _("End the table"), message, action: _("End it"), danger: true };
  if (await confirmAction(question)) await shell.change("DELETE", "");
}

/**
 * Voids every other token of this seat. This browser changes its own too, since the personal links
 * that it has given out carry it.
 * @param {Shell} shell
 */
export async function signOthersOut({ client }) {
  try {
    await client.send("DELETE", "/tokens");
    await client.admit(await client.send("POST", "/tokens"));
    await client.send("DELETE", "/tokens");
    toast(_("Only this browser has your seat now. Your personal link is a new one."));
  } catch (error) {
    showRefusal(error);
  }
}
