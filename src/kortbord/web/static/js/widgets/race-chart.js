/** The race: each side's running total, deal by deal. Names stand at the ends of the lines. */

import { fill, svg } from "../dom.js";
import { _, formatNumber } from "../i18n.js";

/**
 * @typedef {object} Race
 * @property {string[]} names One for each side.
 * @property {number[][]} rows The sides' totals after each deal.
 * @property {{side: number, after: number, total: number}[]} [latecomers] Where their lines start.
 * @property {number | null} goal The total that ends the match.
 * @property {number} fewestDeals The least to leave room for.
 * @property {{width: number, label: (row: number) => string}} [axis] Labels, if not deal numbers.
 */

const MARGIN = { top: 12, right: 78, bottom: 20, left: 40 };
const LABEL_HEIGHT = 12;
const LONGEST_LABEL = 10;
const DEAL_NUMBERS = { width: 24, label: String };

/**
 * Draws the chart to fill a frame, at the frame's present size.
 * @param {HTMLElement} frame
 * @param {Race} race
 */
export function drawRace(frame, race) {
  const { names, rows, goal, fewestDeals, axis = DEAL_NUMBERS } = race;
  const { clientWidth: width, clientHeight: height } = frame;
  const courses = names.map((_name, side) => courseOf(race, side));
  const latest = courses.map((course) => course[course.length - 1].total);
  const totals = courses.flat().map(({ total }) => total);
  const low = Math.min(...totals, 0);
  const high = Math.max(...totals, goal ?? 3);
  const deals = Math.max(rows.length, fewestDeals);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  /** @param {number} deal */
  const x = (deal) => MARGIN.left + ((right - MARGIN.left) * deal) / deals;
  /** @param {number} total */
  const y = (total) => bottom - ((bottom - MARGIN.top) * (total - low)) / (high - low);

  const levels = ticks(low, high, (bottom - MARGIN.top) / 36);
  const grid = levels.map((total) => [
    svg("path", { class: ["grid", !total && "zero"], d: `M${MARGIN.left} ${y(total)}H${right}` }),
    svg("text", { x: MARGIN.left - 6, y: y(total), class: "level" }, formatNumber(total)),
  ]);
  const numbers = ticks(0, deals, (right - MARGIN.left) / axis.width)
    .filter(Boolean)
    .map((deal) => svg("text", { x: x(deal), y: height - 5, class: "deal" }, axis.label(deal)));
  const finish = goal && svg("path", { class: "goal", d: `M${MARGIN.left} ${y(goal)}H${right}` });
  const labelHeights = spread(latest.map(y), bottom);
  const end = x(rows.length);
  const lines = names.map((name, side) =>
    svg(
      "g",
      { class: "runner", "data-side": side },
      svg("polyline", { points: courses[side].map(({ deal, total }) => `${x(deal)},${y(total)}`) }),
      svg("circle", { cx: end, cy: y(latest[side]), r: 3.5 }),
      svg("path", { d: `M${end} ${y(latest[side])}L${end + 11} ${labelHeights[side]}` }),
      svg("text", { x: end + 13, y: labelHeights[side] }, shortened(name)),
    ),
  );
  const standings = names.map((name, side) => `${name}\u00a0${formatNumber(latest[side])}`);
  const label = _("Chart of the race: {totals}", { totals: standings.join(", ") });
  const picture = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label };
  fill(frame, svg("svg", picture, grid, numbers, finish, lines));
}

/**
 * A side's total where it started, and after each deal since.
 * @type {(race: Race, side: number) => {deal: number, total: number}[]}
 */
function courseOf({ rows, latecomers }, side) {
  const { after = 0, total = 0 } = latecomers?.find((late) => late.side === side) ?? {};
  const course = rows.map((totals, row) => ({ deal: row + 1, total: totals[side] }));
  return [{ deal: Math.min(after, rows.length), total }, ...course.slice(after)];
}

/**
 * Round numbers from low to high, at most about `most` of them.
 * @type {(low: number, high: number, most: number) => number[]}
 */
function ticks(low, high, most) {
  const rough = Math.max(1, (high - low) / Math.max(2, most));
  const power = 10 ** Math.floor(Math.log10(rough));
  const steps = [1, 2, 2.5, 5, 10].map((factor) => factor * power).filter(Number.isInteger);
  const step = steps.find((size) => size >= rough) ?? rough;
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_none, index) => (first + index) * step);
}

/**
 * The heights moved apart, in the same order, until no labels overlap or sink below `bottom`.
 * @type {(heights: number[], bottom: number) => number[]}
 */
function spread(heights, bottom) {
  const order = [...heights.keys()].sort((one, other) => heights[one] - heights[other]);
  const placed = [...heights];
  let ceiling = 0;
  for (const [place, index] of order.entries()) {
    const floor = bottom - (order.length - 1 - place) * LABEL_HEIGHT;
    placed[index] = Math.min(Math.max(heights[index], ceiling), floor);
    ceiling = placed[index] + LABEL_HEIGHT;
  }
  return placed;
}

/** @param {string} name */
function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 2).join("")}…` : name;
}
