/** Who is at the table, and ways to keep a seat: stand-ins and the personal link. */

import { h } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { LEVELS } from "../../pages/new-table.js";
import { hasServer } from "../../transport/host.js";
import { seatName, seatPortrait } from "../parts/badge.js";
import { actionButton } from "../parts/press.js";
import { handBack } from "../screens/banners.js";
import { invitation, personalLink } from "./links.js";
import { openLiveSheet } from "./live-sheet.js";
import { signOthersOut } from "./own-seat.js";

/** @import { Action, Shell, State } from "../types.js" */

/** @param {Shell} shell */
export function openPlayers(shell) {
  function content() {
    const { state } = shell;
    const rows = state.seats.map((_seat, seat) => seatRow(state, seat, seatAction(shell, seat)));
    const watching = ngettext(
      "{n} person is watching.",
      "{n} people are watching.",
      state.watchers,
    );
    return [
      h("ol", { class: "list seat-list" }, rows),
      state.watchers > 0 && h("p", { class: "muted" }, watching),
      hasServer && links(shell),
    ];
  }
  openLiveSheet(shell, { title: playersTitle(), content });
}

export function playersTitle() {
  return hasServer ? _("Players and links") : _("Players");
}

/** @param {Shell} shell */
function links(shell) {
  const label = _("Sign out my other browsers");
  const signOut = { key: "sign-out", icon: "devices", label, run: () => signOthersOut(shell) };
  return [
    shell.ownSeats.length > 0 && [
      h("h3", null, _("Your personal link")),
      personalLink(shell),
      actionButton(signOut),
    ],
    h("h3", null, _("Link to this table")),
    invitation(shell),
  ];
}

/** @type {(shell: Shell, seat: number) => Action} */
export function standIn(shell, seat) {
  const name = shell.nameOf(seat);
  const run = () => shell.change("PUT", `/seats/${seat}/stand-in`, {});
  return { key: "stand-in", label: _("Let a bot play for {name}", { name }), run };
}

/** @type {(state: State, seat: number, controls: import("../../dom.js").Child) => HTMLElement} */
export function seatRow(state, seat, controls) {
  const { name, kind } = state.seats[seat];
  return h(
    "li",
    { class: "list-item", "data-key": kind === "human" ? `person-${name}` : `seat-${seat}` },
    seatPortrait(state, seat),
    h(
      "span",
      { class: "grow" },
      h("b", null, seatName(state, seat)),
      h("small", { class: "muted" }, facts(state, seat).join(" · ")),
    ),
    controls,
  );
}

/** @type {(state: State, seat: number) => (string | false)[]} */
function facts(state, seat) {
  const { kind, level, present, stand_in, on_break, browsers } = state.seats[seat];
  const side = state.sides.findIndex((seats) => seats.includes(seat));
  const levelName = LEVELS.find(({ value }) => value === level)?.label;
  return [
    state.sides[side].length > 1 && _("Team {number}", { number: side + 1 }),
    state.device?.seats.some((own) => own.seat === seat)
      ? _("On this device")
      : seat === state.seat && _("You"),
    seat === state.host && _("Host"),
    kind === "bot" && (levelName ? _("Bot: {level}", { level: levelName }) : _("Bot")),
    kind === "human" && !present && _("Away"),
    on_break && _("On a break"),
    stand_in !== null && _("A bot is standing in"),
    browsers > 1 && _("Open in {n} browsers", { n: browsers }),
  ].filter(Boolean);
}

/** @type {(shell: Shell, seat: number) => HTMLElement | null} */
function seatAction(shell, seat) {
  const { stand_in, can_stand_in } = shell.state.seats[seat];
  if (stand_in && shell.ownSeats.includes(seat))
    return actionButton(handBack(shell, seat), "button small");
  if (stand_in || !can_stand_in) return null;
  const offer = standIn(shell, seat);
  const look = shell.ownSeats.includes(seat)
    ? { icon: "cup", label: _("Take a break") }
    : { icon: "bot", label: _("Stand in") };
  const button = actionButton({ ...offer, ...look }, "button small");
  button.title = offer.label;
  return button;
}
