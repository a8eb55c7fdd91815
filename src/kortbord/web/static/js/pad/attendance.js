/** The sheets in which someone joins or leaves. */

import { chipsFor } from "../club/name-chips.js";
import { h, icon } from "../dom.js";
import { _, formatNumber } from "../i18n.js";
import { randomId } from "../random.js";
import { request } from "../transport/api.js";
import { field } from "../widgets/controls.js";
import { confirmAction, openSheet, showRefusal } from "../widgets/dialogs.js";
import { formSheet } from "../widgets/forms.js";
import { isSeated, nameInput } from "./name-fields.js";

/** @import { PadLink } from "./link.js" */
/** @import { Attendance } from "./state.js" */

/**
 * @param {PadLink} link
 * @param {Attendance} [row] The joining to correct.
 */
export function openJoining(link, row) {
  const { names, version, club, worst_total: worst } = link.pad;
  const id = row?.id ?? randomId(8);
  const name = nameInput(row ? names[row.side] : "", { required: true, autofocus: !row && !club });
  // A phone's number keys have no minus, but its ordinary keyboard does.
  const total = h("input", { type: "number", required: true, value: row?.total ?? worst });
  const help = _("Usually the worst total of those still playing.");
  const members = chipsFor(name, _("Members"));
  const offer = (/** @type {{names: string[]}} */ roster) =>
    members.offer(roster.names.filter((member) => !isSeated(names, member)));
  if (club) request("GET", `/api/clubs/${club}`).then(offer, showRefusal);
  const remove = async () => {
    await link.remove(id, version).then(() => dialog.close(), showRefusal);
  };
  const dialog = formSheet({
    title: _("Someone joins"),
    content: [
      members.element,
      field(_("Name"), name),
      field(_("Starting total"), total, help),
      row &&
        h(
          "button",
          { type: "button", class: "button danger", onclick: remove },
          icon("trash"),
          _("Remove"),
        ),
    ],
    submit: () => link.join(id, name.value, total.valueAsNumber, version),
  });
}

/** @param {PadLink} link */
export function openLeaving(link) {
  const { names, totals, present } = link.pad;
  const id = randomId(8);
  /** @param {number} side */
  const leave = (side) => {
    dialog.close();
    const message = _("{name} leaves with {points}", { name: names[side], points: totals[side] });
    link.leave(id, side).then(() => link.offerUndo(id, message), showRefusal);
  };
  const items = present.map((side) => {
    const face = [h("span", { class: "grow" }, names[side]), formatNumber(totals[side])];
    return h("li", null, h("button", { class: "list-item", onclick: () => leave(side) }, face));
  });
  const dialog = openSheet({
    title: _("Who leaves?"),
    content: [
      h("p", { class: "muted" }, _("They keep their total, but cannot win.")),
      h("ul", { class: "list" }, items),
    ],
  });
}

/** @type {(link: PadLink, row: Attendance) => Promise<void>} */
export async function correctAttendance(link, row) {
  if (row.kind === "join") return openJoining(link, row);
  const { names, version } = link.pad;
  const isBack = await confirmAction({
    title: _("Is {name} back?", { name: names[row.side] }),
    message: _("What was played meanwhile counts as missed."),
    action: _("Back in the game"),
  });
  if (isBack) await link.remove(row.id, version).catch(showRefusal);
}
