/** The felt: the others' layouts, as large as they can be, then the piles and one's own. */

import { cardElement } from "../../cards/card.js";
import { h } from "../../dom.js";
import { _, formatNumber } from "../../i18n.js";
import { seatMark, seatName, seatPortrait, seatsFromLeft } from "../../table/parts/badge.js";
import { arrowGroup } from "../../table/parts/press.js";
import { scrollCue } from "../scroll-cue.js";
import { drawLayout, drawOpenLayout } from "./layout.js";
import { captioned, drawPiles } from "./piles.js";
import { recentTouches } from "./slots.js";
import { describeLook } from "./words.js";

/** @import { Touch } from "./slots.js" */
/** @import { Context, State, View } from "./types.js" */

/** With this many cards in the others' layouts, a phone must save room; and then still more. */
const CROWDED = 25;
const PACKED = 50;
/** A layout with at most this many columns leaves room for the piles beside it. */
const NARROW = 3;

/** @param {Context} context */
export function drawBoard(context) {
  const { state } = context;
  const { columns, layouts } = state.view;
  const touches = state.view.phase === "over" ? new Map() : recentTouches(state.view);
  const others = seatsFromLeft(state);
  const rows = layouts[0].length / columns;
  const cards = others.length * layouts[0].length;
  /** @type {(name: string, seats: number[], label: string) => HTMLElement} */
  const area = (name, seats, label) => {
    const style = { "--fitted-width": fittedWidth(seats.length) };
    const panels = h(
      "div",
      { style },
      seats.map((seat) => drawSeat(context, seat, touches)),
    );
    return arrowGroup(h("div", { class: name, "data-key": name }, panels), label);
  };
  return h(
    "div",
    {
      class: [
        "golf",
        columns <= NARROW && "is-narrow",
        cards >= CROWDED && "is-crowded",
        cards >= PACKED && "is-packed",
        state.seat === null && "is-watched",
      ],
      style: { "--columns": columns, "--rows": rows },
    },
    area("golf-others", others, _("The other players’ cards")),
    drawPiles(context),
    state.seat !== null && area("golf-own", [state.seat], _("Your cards")),
    // Not the page's announcer, which keeps what it has said after the cards are put down.
    h("p", { class: "visually-hidden", "aria-live": "polite" }, describeLook(state)),
    scrollCue(),
  );
}

/**
 * The widest card at which so many layouts fit their container, with any number of them to a
 * line. It is a CSS expression, so that it follows the screen without being drawn again.
 * @param {number} count
 */
function fittedWidth(count) {
  const widths = Array.from({ length: count }, (_unused, index) => {
    const across = `(100cqw / ${index + 1} - var(--spare-width)) / var(--columns)`;
    const down = `(100cqh / ${Math.ceil(count / (index + 1))} - var(--spare-height)) / var(--widths-high)`;
    return `min(${across}, ${down})`;
  });
  return `max(${widths.join(", ")})`;
}

/** @type {(context: Context, seat: number, touches: Map<string, Touch>) => HTMLElement} */
function drawSeat(context, seat, touches) {
  const { state } = context;
  const isOnTurn = state.phase === "playing" && state.waiting_for.includes(seat);
  const name = seat === state.seat ? _("Your cards") : seatName(state, seat);
  return h(
    "div",
    {
      class: ["golfer", isOnTurn && "is-on-turn"],
      "data-key": seat,
      "data-seat": seat,
      role: "group",
      "aria-label": name,
    },
    h(
      "div",
      { class: "golfer-heading" },
      seat !== state.seat && seatPortrait(state, seat),
      h("span", { class: "golfer-name" }, name),
      isOnTurn && h("span", { class: "visually-hidden" }, _("on turn")),
      visibleTotal(state.view, seat),
    ),
    drawLayout(context, seat, touches),
    enderTag(state.view, seat),
  );
}

/** @type {(view: View, seat: number) => HTMLElement | false} */
function visibleTotal(view, seat) {
  return (
    view.layouts[seat].some(Boolean) &&
    h(
      "span",
      { class: "golfer-total" },
      h("span", { class: "golfer-total-label" }, _("Showing"), " "),
      h("strong", null, formatNumber(view.visible_totals[seat])),
    )
  );
}

/** @type {(view: View, seat: number) => HTMLElement | false} */
function enderTag({ ender, knocker }, seat) {
  return (
    seat === ender &&
    h("span", { class: "badge gold golfer-tag" }, seat === knocker ? _("Knocked") : _("All up"))
  );
}

/**
 * One step of a finished deal.
 * @type {(places: View & {hands: string[][], stock: string[]}, state: State) => HTMLElement}
 */
export function drawFaceUp(places, state) {
  /** @type {(place: string, card: string | null | undefined, caption: string) => HTMLElement} */
  const heap = (place, card, caption) =>
    captioned(
      place,
      h("span", null, card ? cardElement(card) : h("span", { class: "card-gap" })),
      caption,
    );
  const layouts = places.hands.map((_cards, seat) =>
    h(
      "div",
      { class: "golfer" },
      h(
        "div",
        { class: "golfer-heading" },
        seatMark(state, seat),
        h("span", { class: "golfer-name" }, seatName(state, seat)),
      ),
      drawOpenLayout(places, seat),
      enderTag(places, seat),
    ),
  );
  const piles = h(
    "div",
    { class: "piles card-solo" },
    heap("stock", places.stock[0], _("Stock")),
    heap("pile", places.pile.at(-1), _("Pile")),
    heap("held", places.drawn, _("In hand")),
  );
  return h("div", { class: "golf-face-up" }, piles, layouts);
}
