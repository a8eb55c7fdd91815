/** The felt: the others' layouts, as large as they can be, then the piles and one's own. */

import { cardElement } from "../../cards/card.js";
import { h } from "../../dom.js";
import { _, formatNumber } from "../../i18n.js";
import { seatMark, seatName, seatPortrait, seatsFromLeft } from "../../table/parts/badge.js";
import { roomyScreen } from "../../table/parts/hand.js";
import { arrowGroup } from "../../table/parts/press.js";
import { scrollCue } from "../../table/parts/scroll-cue.js";
import { roundTable, seating } from "../round-table.js";
import { drawLayout, drawOpenLayout } from "./layout.js";
import { captioned, drawPiles } from "./piles.js";
import { shapeOf } from "./slots.js";
import { trailOf } from "./trail.js";
import { describeLook, knockLabel } from "./words.js";

/** @import { Touch } from "./trail.js" */
/** @import { Context, FaceUp, State, View } from "./types.js" */

/** With this many cards in the others' layouts, a phone must save room; and then still more. */
const CROWDED = 25;
const PACKED = 50;
/** A layout with at most this many columns leaves room for the piles beside it. */
const NARROW = 3;

/**
 * @param {Context} context
 * @param {boolean} isShifting Whether the cards have only just become, or moved while, snappable.
 */
export function drawBoard(context, isShifting) {
  const { state } = context;
  const trail = trailOf(state);
  const others = seatsFromLeft(state);
  const isRound = roomyScreen.matches;
  /** @param {number[]} seats */
  const widest = (seats) => Math.max(...seats.map((seat) => shapeOf(state, seat).columns));
  const { rows } = shapeOf(state, 0);
  const columns = widest([...state.seats.keys()]);
  const cards = others.length * rows * columns;
  /** @type {(name: string, seats: number[], label: string) => HTMLElement} */
  const area = (name, seats, label) => {
    const panels = seats.map((seat) => drawSeat(context, seat, trail));
    const style = { "--columns": widest(seats) };
    const fitted = { style: { "--fitted-width": fittedWidth(seats.length) } };
    const content = isRound && seats === others ? roundTable(panels) : h("div", fitted, panels);
    return arrowGroup(h("div", { class: name, "data-key": name, style }, content), label);
  };
  const { side, far } = seating(others.length);
  return h(
    "div",
    {
      class: [
        "golf",
        isRound ? "is-round" : "is-stacked",
        state.view.columns <= NARROW && "is-narrow",
        !isRound && cards >= CROWDED && "is-crowded",
        !isRound && cards >= PACKED && "is-packed",
        state.seat === null && "is-watched",
        isShifting && "is-shifting",
      ],
      style: { "--columns": columns, "--rows": rows, "--side": side, "--far": far },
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

/** @type {(context: Context, seat: number, trail: Touch[]) => HTMLElement} */
function drawSeat(context, seat, trail) {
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
    drawLayout(context, seat, trail),
    enderTag(state, seat),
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

/** @type {(state: State, seat: number) => HTMLElement | false} */
function enderTag({ view, rules }, seat) {
  const knocked = rules.reference.call ? knockLabel(rules) : _("Knocked");
  const words = rules.options.cards === 4 ? knocked : _("All up");
  return seat === view.ender && h("span", { class: "badge gold golfer-tag" }, words);
}

/**
 * One step of a finished deal.
 * @type {(state: State, hidden: FaceUp) => HTMLElement}
 */
export function drawFaceUp(state, { hands, stock, drawn }) {
  /** @type {(place: string, card: string | null | undefined, caption: string) => HTMLElement} */
  const heap = (place, card, caption) =>
    captioned(
      place,
      h("span", null, card ? cardElement(card) : h("span", { class: "card-gap" })),
      caption,
    );
  const layouts = hands.map((cards, seat) =>
    h(
      "div",
      { class: "golfer" },
      h(
        "div",
        { class: "golfer-heading" },
        seatMark(state, seat),
        h("span", { class: "golfer-name" }, seatName(state, seat)),
      ),
      drawOpenLayout(state, seat, cards),
      enderTag(state, seat),
    ),
  );
  const piles = h(
    "div",
    { class: "piles card-solo" },
    heap("stock", stock[0], _("Stock")),
    heap("pile", state.view.pile.at(-1), _("Pile")),
    heap("held", drawn, _("In hand")),
  );
  return h("div", { class: "golf-face-up" }, piles, layouts);
}
