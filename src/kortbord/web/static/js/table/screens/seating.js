/** The lobby's list of seats, which the host can rearrange. */

import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { OCCUPANTS } from "../../pages/new-table.js";
import { dropdown } from "../../widgets/controls.js";
import { confirmAction } from "../../widgets/dialogs.js";
import { untouched } from "../parts/patch.js";
import { actionButton } from "../parts/press.js";
import { askName } from "../sheets/own-seat.js";
import { seatRow } from "../sheets/players.js";

/** @import { Shell } from "../types.js" */
/** @typedef {(number | string | {name: string})[]} Seating As `PUT /seats` takes it. */

/** @param {Shell} shell */
export function drawSeating(shell) {
  const { state, rules } = shell;
  const isHost = state.can_host;
  const rows = state.seats.map((_seat, seat) =>
    seatRow(state, seat, isHost && h("div", { class: "seat-controls" }, controls(shell, seat))),
  );
  const count = state.seats.length;
  const larger = rules.players.find((players) => players > count);
  const add = {
    key: "add-seat",
    icon: "plus",
    label: _("Add a seat"),
    run: () => reseat(shell, (all) => [...all, ...Array((larger ?? count) - count).fill("human")]),
  };
  const hasPartners = state.sides.some((side) => side.length > 1);
  return [
    h("ol", { class: "list seat-list" }, rows),
    isHost &&
      hasPartners &&
      h(
        "p",
        { class: "muted small" },
        _("Partners sit opposite each other. Move a player to change the teams."),
      ),
    isHost && larger !== undefined && actionButton(add),
  ];
}

/**
 * Gives an empty seat to someone who shares this device.
 * @param {Shell} shell
 */
export function companionButton(shell) {
  const { seat, seats } = shell.state;
  if (seat === null || !seats.some(({ kind }) => kind === "empty")) return null;
  const label = _("Add someone on this device");
  const run = () => askCompanion((person) => shell.change("POST", "/companions", person));
  return actionButton({ key: "add-companion", icon: "devices", label, run });
}

/** @param {(person: {name: string}) => Promise<boolean>} save */
function askCompanion(save) {
  askName(_("Who plays on this device?"), { name: "", portrait: null }, save);
}

/** @type {(shell: Shell, seat: number) => import("../../dom.js").Child} */
function controls(shell, seat) {
  const { state } = shell;
  const name = shell.nameOf(seat);
  const isPerson = state.seats[seat].kind === "human";
  const rest = seatingWithout(shell, seat);
  const buttons = [
    {
      key: "up",
      icon: "chevron-down",
      label: _("Move {name} up", { name }),
      disabled: seat === 0,
      run: () => reseat(shell, (seating) => seating.with(seat, seat - 1).with(seat - 1, seat)),
    },
    {
      key: "remove",
      icon: "close",
      label: _("Remove {name}", { name }),
      disabled: seat === state.seat || !(isPerson || rest),
      run: () => (isPerson ? unseat(shell, seat) : rest && reseat(shell, () => rest)),
    },
  ];
  return [
    !isPerson && occupantChoice(shell, seat),
    buttons.map((button) => actionButton(button, "icon-button")),
  ];
}

/**
 * The next smaller table that the game fits, if that can be had without sending anyone away.
 * @type {(shell: Shell, seat: number) => Seating | null}
 */
function seatingWithout({ state, rules }, seat) {
  const all = [...state.seats.keys()];
  const surplus = all.length - (rules.players.findLast((count) => count < all.length) ?? 0);
  const spare = all.filter((other) => other !== seat && state.seats[other].kind !== "human");
  const leaving = [...spare, seat].slice(-surplus);
  return leaving.length === surplus ? all.filter((other) => !leaving.includes(other)) : null;
}

/** @type {(shell: Shell, seat: number) => HTMLElement} */
function occupantChoice(shell, seat) {
  const value = shell.state.seats[seat].level ?? "human";
  /** @param {Seating[number]} occupant */
  const put = (occupant) => reseat(shell, (seating) => seating.with(seat, occupant));
  const select = dropdown({
    choices: OCCUPANTS,
    value,
    onChange: async (chosen) => {
      if (chosen === "device") askCompanion(put);
      else if (await put(chosen)) return;
      select.value = value;
    },
  });
  select.ariaLabel = _("Seat {number}", { number: seat + 1 });
  return untouched(select, `${seat}-${value}`);
}

/** @type {(shell: Shell, seat: number) => Promise<void>} */
async function unseat(shell, seat) {
  const name = shell.nameOf(seat);
  const title = _("Remove {name}", { name });
  const message = _("The seat becomes empty, and anyone with the link can take it.");
  if (!(await confirmAction({ title, message, action: _("Remove"), danger: true }))) return;
  const now = shell.state.seats.findIndex((other) => other.name === name);
  if (now >= 0) await reseat(shell, (seating) => seating.with(now, "human"));
}

/** @type {(shell: Shell, change: (seating: Seating) => Seating) => Promise<boolean>} */
function reseat(shell, change) {
  const { seats, version } = shell.state;
  return shell.change("PUT", "/seats", { seats: change([...seats.keys()]), version });
}
