/** Who sits where. Each seat has a colour and initials, so that neither has to do alone. */

import { h, icon } from "../../dom.js";
import { _, formatNumber } from "../../i18n.js";
import { botPortrait, personPortrait } from "../../widgets/portraits.js";

/** @import { State } from "../types.js" */

/** @type {(state: State, seat: number) => string} */
export function seatName(state, seat) {
  return state.seats[seat]?.name ?? _("Empty seat");
}

/**
 * A seat's first letter, with a later one if that is shared, or failing that its number.
 * @type {(state: State, seat: number) => string}
 */
export function initials(state, seat) {
  const names = state.seats.map(({ name }) => [...(name ?? "")]);
  const marks = names.map((name) => tellingLetters(name, names));
  return marks[seat] && marks.indexOf(marks[seat]) < seat ? String(seat + 1) : marks[seat];
}

/** @type {(name: string[], names: string[][]) => string} */
function tellingLetters(name, names) {
  const first = name[0]?.toUpperCase() ?? "";
  const rivals = names.filter((other) => other !== name && other[0]?.toUpperCase() === first);
  if (rivals.length === 0) return first;
  const telling = name
    .slice(1)
    .find((letter) => letter.trim() && !rivals.some((other) => other.includes(letter, 1)));
  return first + (telling ?? "");
}

/**
 * A seat's small round sign. Screen readers skip it, so give the name as well.
 * @type {(state: State, seat: number) => HTMLElement}
 */
export function seatMark(state, seat) {
  const isEmpty = state.seats[seat].kind === "empty";
  const attributes = { class: ["seat-mark", isEmpty && "is-empty"], "data-seat": seat };
  return h("span", { ...attributes, "aria-hidden": true }, initials(state, seat));
}

/**
 * A seat's face and mark, with a sign if a bot plays it or its player is away.
 * @type {(state: State, seat: number) => HTMLElement}
 */
export function seatPortrait(state, seat) {
  const { kind, portrait } = state.seats[seat];
  return h(
    "span",
    { class: "seat-portrait", "data-seat": seat },
    kind === "bot" ? botPortrait(seat) : personPortrait(portrait),
    seatMark(state, seat),
    presenceSign(state, seat),
  );
}

/**
 * A seat's name plate: who it is, its total, and whether play waits for it.
 * @param {State} state
 * @param {number} seat
 * @param {{detail?: string | Node, tag?: string, dimmed?: boolean}} [extras]
 */
export function seatBadge(state, seat, { detail, tag, dimmed } = {}) {
  const isOnTurn = state.phase === "playing" && state.waiting_for.includes(seat);
  const total = state.totals[seat] ?? 0;
  return h(
    "div",
    {
      class: ["seat-badge", isOnTurn && "is-on-turn", dimmed && "is-dimmed"],
      "data-key": `seat-${seat}`,
      "data-seat": seat,
    },
    seatPortrait(state, seat),
    h(
      "span",
      { class: "seat-text" },
      h("span", { class: "seat-name" }, seatName(state, seat)),
      isOnTurn && h("span", { class: "visually-hidden" }, _("on turn")),
      h(
        "span",
        { class: "seat-facts" },
        h("span", { class: "visually-hidden" }, _("Total")),
        h("span", { class: "seat-total" }, formatNumber(total)),
        detail && h("span", { class: "seat-detail" }, detail),
      ),
    ),
    tag && h("span", { class: "seat-tag" }, tag),
  );
}

/**
 * The other seats in the order of play from one's left; every seat for a spectator.
 * @param {State} state
 */
export function seatsFromLeft({ seat, seats }) {
  const all = [...seats.keys()];
  return seat === null ? all : [...all.slice(seat + 1), ...all.slice(0, seat)];
}

/** @type {(state: State, seat: number) => HTMLElement | null} */
function presenceSign(state, seat) {
  const { kind, stand_in, present, browsers } = state.seats[seat];
  /** @type {(picture: string, label: string) => HTMLElement} */
  const sign = (picture, label) =>
    h(
      "span",
      { class: ["seat-sign", picture], role: "img", "aria-label": label, title: label },
      icon(picture),
    );
  if (kind === "bot") return h("span", { class: "visually-hidden" }, _("Bot"));
  if (stand_in) return sign("bot", _("A bot is standing in"));
  if (kind === "human" && !present) return sign("offline", _("Away"));
  return browsers > 1 ? sign("devices", _("Open in {n} browsers", { n: browsers })) : null;
}
