/**
 * Makes cards glide and turn over when a table is redrawn. Containers of cards carry a unique
 * `data-place`. A card in flight is a copy above the page, while the real one waits unseen.
 *
 * @typedef {import("./journeys.js").Journey} Journey
 * @typedef {import("./journeys.js").Route} Route
 * @typedef {import("./journeys.js").Spot} Spot
 */

import { prefersReducedMotion } from "../device/settings.js";
import { h } from "../dom.js";
import { cardElement } from "./card.js";
import { planJourneys } from "./journeys.js";

const FLIGHT_MS = 420;
const SLIDE_MS = 240;
const EASING = "cubic-bezier(.3, .1, .2, 1)";
const WIDEST_BARE_PLACE = 40;

/** @type {WeakMap<HTMLElement, Promise<unknown>>} The flight that each unseen card waits for. */
const landings = new WeakMap();

/**
 * Calls `redraw` at once, and moves the cards in `root` from where they were to where they are.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 * @param {Route[]} [routes] Journeys that the cards' values cannot tell, such as a hidden draw.
 * @returns {Promise<void>} Settles when every card has landed.
 */
export async function glide(root, redraw, routes = []) {
  if (prefersReducedMotion() || document.hidden) return redraw();
  const before = survey(root);
  redraw();
  const { stays, flights, arrivals } = planJourneys(before, survey(root), routes);
  const sky = root.closest("dialog") ?? document.body;
  await Promise.all([
    ...stays.map(slide),
    ...flights.map((journey) => fly(journey, sky)),
    ...arrivals.map(({ element }) => element && play(element, { opacity: [0, 1] }, SLIDE_MS)),
  ]);
}

/** @type {(root: HTMLElement) => import("./journeys.js").Survey} */
function survey(root) {
  const cards = [];
  const places = new Map();
  for (const holder of root.querySelectorAll("[data-place]")) {
    const spot = spotOf(holder);
    const width = Math.min(spot.width, WIDEST_BARE_PLACE);
    if (width > 0) places.set(holder.getAttribute("data-place"), { ...spot, width });
  }
  for (const element of root.querySelectorAll("playing-card")) {
    const place = element.closest("[data-place]")?.getAttribute("data-place");
    if (!place || !(element instanceof HTMLElement) || element.offsetWidth === 0) continue;
    const value = element.getAttribute("card");
    cards.push({ ...spotOf(element), width: element.offsetWidth, place, value, element });
  }
  return { cards, places };
}

/** @type {(element: Element) => Spot} */
function spotOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}

/** @param {Journey} journey */
function slide({ from, to }) {
  if (!from.element || !to.element) return undefined;
  const landing = landings.get(from.element);
  if (landing) return hideUntil(to.element, landing);
  const [dx, dy] = [from.x - to.x, from.y - to.y];
  if (Math.hypot(dx, dy) < 1) return undefined;
  const mover = to.element.closest(".card-button") ?? to.element;
  const transform = [`translate(${dx}px, ${dy}px)`, "translate(0, 0)"];
  return play(mover, { transform, composite: "add" }, SLIDE_MS);
}

/** @type {(journey: Journey, sky: HTMLElement) => Promise<unknown>} */
function fly({ from, to, delay }, sky) {
  const model = to.element ? to : from;
  const [first, last] = [from.value, model.value];
  const turns = !first !== !last;
  const flier = h(
    "div",
    {
      class: ["card-flier", model.element?.closest(".card-solo") && "card-solo"],
      style: { "--card-width": `${model.width}px` },
      "aria-hidden": "true",
    },
    cardElement(last),
    turns && cardElement(first),
  );
  sky.append(flier);

  /** @type {(spot: Spot, angle: number) => string} */
  const pose = ({ x, y, width }, angle) =>
    `translate(${x}px, ${y}px) scale(${width / model.width}) perspective(30em) rotateY(${angle}deg)`;
  const transform = [pose(from, turns ? 180 : 0), pose(to, 0)];
  const flight = play(flier, { transform }, FLIGHT_MS, delay).then(() => flier.remove());
  if (to.element) return hideUntil(to.element, flight);
  play(flier, { opacity: [1, 1, 1, 0] }, FLIGHT_MS, delay);
  return flight;
}

/** @type {(card: HTMLElement, landing: Promise<unknown>) => Promise<void>} */
async function hideUntil(card, landing) {
  landings.set(card, landing);
  const hiding = card.animate({ opacity: [0, 0] }, { duration: FLIGHT_MS, fill: "forwards" });
  await landing;
  hiding.cancel();
  if (landings.get(card) === landing) landings.delete(card);
}

/**
 * Runs an animation to its end. One that is cancelled has ended too.
 * @type {(element: Element, frames: PropertyIndexedKeyframes, duration: number, delay?: number) => Promise<unknown>}
 */
function play(element, frames, duration, delay = 0) {
  const animation = element.animate(frames, { duration, delay, easing: EASING, fill: "backwards" });
  return Promise.allSettled([animation.finished]);
}
