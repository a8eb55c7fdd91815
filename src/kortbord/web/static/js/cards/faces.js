/** The faces of the cards, each drawn 100 wide and 140 high. */

import { svg } from "../dom.js";
import { COURT, JESTER } from "./figures.js";
import { drawRank } from "./letters.js";
import { readCard } from "./notation.js";
import { SUIT_OUTLINES } from "./suits.js";

const STAR = "M0-50 14-16 51-13 23 11 32 47 0 28-32 47-23 11-51-13-14-16Z";
const CAP =
  "M-33 42C-30 15-32 2-52 4-46-24-22-22-13 0-15-22-10-36 0-48 10-36 15-22 13 0 22-22 46-24 52 4 32 2 30 15 33 42Z";
const HALF_TURN = "rotate(180 50 70)";
const COURT_PANEL =
  "M36 5h54q5 0 5 5v82q0 4-4 4h-9q-4 0-4 4v30q0 5-5 5H10q-5 0-5-5V67q0-4 4-4h18q4 0 4-4V10q0-5 5-5Z";

/** @type {Record<string, [sides: number[], middle: number[]]>} How far down each pip stands. */
const PIP_ROWS = {
  2: [[], [32, 108]],
  3: [[], [30, 70, 110]],
  4: [[30, 110], []],
  5: [[30, 110], [70]],
  6: [[30, 70, 110], []],
  7: [[28, 70, 112], [49]],
  8: [
    [28, 70, 112],
    [49, 91],
  ],
  9: [[22, 53, 87, 118], [70]],
  T: [
    [21, 55, 85, 119],
    [38, 102],
  ],
  11: [
    [19, 53, 87, 121],
    [36, 70, 104],
  ],
  12: [[17, 38, 59, 81, 102, 123], []],
  13: [[15, 35, 55, 85, 105, 125], [70]],
};

/**
 * The face of a card such as "7H", "X" or "X=8H".
 * @param {string} text
 */
export function drawFace(text) {
  const card = readCard(text);
  const mark = card.isJoker ? CAP : SUIT_OUTLINES[card.suit];
  const paint = card.isJoker ? "wild" : "ink";
  return svg(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": "true", "data-suit": card.suit },
    svg(
      "g",
      { class: "card-art" },
      ...drawPicture(card),
      svg("g", { transform: `${HALF_TURN} translate(1 1) scale(.62)` }, ...drawIndex(card)),
    ),
    emblem(mark, { x: 73, y: 114, size: 38, paint: `${paint} card-mark` }),
    svg("g", { class: "card-index" }, ...drawIndex(card)),
  );
}

/**
 * Rank above suit. A joker shows what it stands for there, and a star in the first free place.
 * @param {import("./notation.js").Card} card
 */
function drawIndex({ rank, suit, isJoker }) {
  /** @type {(outline: string, y: number) => SVGElement} */
  const wild = (outline, y) => emblem(outline, { x: 17, y, size: 24, paint: "wild" });
  const upper = rank ? drawRank(rank) : wild(STAR, 20);
  const lower = suit
    ? emblem(SUIT_OUTLINES[suit], { x: 17, y: 47, size: 21 })
    : wild(rank ? STAR : CAP, 48);
  const star = emblem(STAR, { x: 17, y: 69, size: 17, paint: "wild card-star" });
  return isJoker && rank && suit ? [upper, lower, star] : [upper, lower];
}

/** @param {import("./notation.js").Card} card */
function drawPicture({ rank, suit, isJoker }) {
  if (isJoker) return [drawFigure(JESTER, "translate(0 -2) scale(1.06)")];
  if (rank in COURT) return drawCourt(rank, suit);
  return rank === "A" ? drawAce(suit) : drawPips(rank, suit);
}

/** @type {(figure: import("./figures.js").Figure, transform: string) => SVGElement} */
function drawFigure(figure, transform) {
  const shapes = figure.map(([paint, d]) => svg("path", { class: paint, d }));
  return svg("g", { class: "card-figure", transform }, ...shapes);
}

/** @type {(rank: string, suit: string) => SVGElement[]} */
function drawCourt(rank, suit) {
  return [
    svg("path", { class: "panel", d: COURT_PANEL }),
    drawFigure(COURT[rank], "translate(0 0)"),
    drawFigure(COURT[rank], HALF_TURN),
    svg("path", { class: "belt", d: "M22 70h56" }),
    svg("circle", { class: "medal", cx: 50, cy: 70, r: 6.5 }),
    emblem(SUIT_OUTLINES[suit], { x: 50, y: 70, size: 8.5 }),
  ];
}

/** @param {string} suit */
function drawAce(suit) {
  const outline = SUIT_OUTLINES[suit];
  return [
    emblem(outline, { x: 54, y: 74, size: 54 }),
    emblem(outline, { x: 54, y: 73, size: 22, paint: "inlay" }),
  ];
}

/** @type {(rank: string, suit: string) => SVGElement[]} */
function drawPips(rank, suit) {
  const [sides, middle] = PIP_ROWS[rank];
  const count = 2 * sides.length + middle.length;
  const size = count < 4 ? 28 : count > 10 ? 18 : 20;
  /** @type {(x: number, y: number) => SVGElement} */
  const pip = (x, y) => emblem(SUIT_OUTLINES[suit], { x, y, size, isUpsideDown: y > 70 });
  return [
    ...sides.flatMap((y) => [pip(42.5, y), pip(66.5, y)]),
    ...middle.map((y) => pip(54.5, y)),
  ];
}

/**
 * A path outlined in a 100 by 100 box around the origin, drawn `size` wide at (x, y).
 * @param {string} outline
 * @param {{x: number, y: number, size: number, paint?: string, isUpsideDown?: boolean}} placing
 */
function emblem(outline, { x, y, size, paint = "ink", isUpsideDown = false }) {
  const scale = (isUpsideDown ? -size : size) / 100;
  return svg("path", {
    class: paint,
    d: outline,
    transform: `translate(${x} ${y}) scale(${scale})`,
  });
}
