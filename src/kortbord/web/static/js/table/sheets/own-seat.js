/** What a player can do with their own seat: rename it, guard it, leave it, or end the table. */

import { changeSettings } from "../../device/settings.js";
import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { nameInput } from "../../pages/new-table.js";
import { goTo } from "../../transport/host.js";
import { field } from "../../widgets/controls.js";
import { confirmAction, openSheet, showRefusal, toast } from "../../widgets/dialogs.js";
import { portraitChoice } from "../../widgets/portraits.js";

/** @import { Shell } from "../types.js" */
/** @typedef {{name: string, portrait: string | null}} Person */

/** @param {Shell} shell */
export async function openOwnSeat(shell) {
  const seat = await shell.chooseOwnSeat(_("Whose seat?"));
  if (seat === undefined) return;
  const { portrait } = shell.state.seats[seat];
  askName(_("Name and portrait"), { name: shell.nameOf(seat), portrait }, async (person) => {
    const isSaved = await shell.change("PATCH", shell.route("/me", seat), person);
    if (isSaved && !shell.state.device) changeSettings(person);
    return isSaved;
  });
}

/**
 * A sheet that asks who someone is. It stays open until `save` has succeeded.
 * @param {string} title
 * @param {Person} person
 * @param {(person: Person) => Promise<boolean>} save
 */
export function askName(title, person, save) {
  const name = nameInput({ value: person.name, required: true, enterkeyhint: "done" });
  let { portrait } = person;
  const attributes = { class: "button primary", form: "person", "data-action": "save" };
  const button = h("button", attributes, _("Save"));

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    if (await save({ name: name.value.trim(), portrait })) dialog.close();
    button.ariaBusy = null;
  }

  const face = portraitChoice(portrait, (chosen) => {
    portrait = chosen;
  });
  const content = h(
    "form",
    { id: "person", class: "stack", onsubmit },
    field(_("Name"), name),
    face,
  );
  const dialog = openSheet({ title, content, actions: button });
}

/** @param {Shell} shell */
export async function leaveTable(shell) {
  const seat = await shell.chooseOwnSeat(_("Who is leaving?"));
  if (seat === undefined) return;
  const { phase, seats } = shell.state;
  const isLast = seats.filter(({ kind }) => kind === "human").length === 1;
  const message = isLast
    ? _("You are the last one here, so the table ends.")
    : phase === "lobby"
      ? _("The seat becomes empty, and anyone with the link can take it.")
      : _("A bot takes over your cards and your score.");
  const question = { title: _("Leave the table"), message, action: _("Leave"), danger: true };
  if (!(await confirmAction(question))) return;
  await shell.letGo("POST", shell.route("/leave", seat));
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
