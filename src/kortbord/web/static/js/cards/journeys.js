/**
 * Works out which card went where between two drawings of a table. Cards have no identity, so
 * it goes by place and value, and by the routes that the caller knows of.
 *
 * @typedef {{x: number, y: number, width: number}} Spot A centre on the screen, and a card's width.
 * @typedef {Spot & {place: string, value: string | null, element?: HTMLElement}} Sighting
 *   A card seen at a place; without `element`, the place itself.
 * @typedef {{cards: Sighting[], places: Map<string, Spot>}} Survey
 * @typedef {{from: string, to: string, card?: string | null, count?: number, delay?: number}} Route
 * @typedef {{from: Sighting, to: Sighting, delay: number}} Journey
 */

const STAGGER_MS = 45;
const LONGEST_STAGGER_MS = 400;

/**
 * @param {Survey} before
 * @param {Survey} after
 * @param {Route[]} routes
 * @returns {{stays: Journey[], flights: Journey[], arrivals: Sighting[]}}
 */
export function planJourneys(before, after, routes) {
  const gone = [...before.cards];
  const come = [...after.cards];
  const stays = pairOff(gone, come, (a, b) => a.place === b.place && a.value === b.value);
  const routed = routes.flatMap((route) =>
    Array.from({ length: route.count ?? 1 }, (_, index) => {
      const from = takeAt(gone, route.from, route.card) ?? standIn(before, after, route.from);
      const to = takeAt(come, route.to, route.card) ?? standIn(after, before, route.to);
      const delay = (route.delay ?? 0) + Math.min(index * STAGGER_MS, LONGEST_STAGGER_MS);
      return from && to ? [{ from, to, delay }] : [];
    }).flat(),
  );
  const moved = pairOff(gone, come, (a, b) => a.value !== null && isSameCard(a.value, b.value));
  const turned = pairOff(gone, come, (a, b) => a.place === b.place && !a.value !== !b.value);
  return { stays, flights: [...routed, ...moved, ...turned], arrivals: come };
}

/**
 * Removes from both lists the sightings that belong together, and returns them in pairs.
 * @param {Sighting[]} gone
 * @param {Sighting[]} come
 * @param {(from: Sighting, to: Sighting) => boolean} belongTogether
 * @returns {Journey[]}
 */
function pairOff(gone, come, belongTogether) {
  return [...come].flatMap((to) => {
    const from = take(gone, (sighting) => belongTogether(sighting, to));
    if (!from) return [];
    come.splice(come.indexOf(to), 1);
    return [{ from, to, delay: 0 }];
  });
}

/** @type {(sightings: Sighting[], isWanted: (sighting: Sighting) => boolean) => Sighting | undefined} */
function take(sightings, isWanted) {
  const index = sightings.findIndex(isWanted);
  return index < 0 ? undefined : sightings.splice(index, 1)[0];
}

/** @type {(sightings: Sighting[], place: string, card?: string | null) => Sighting | undefined} */
function takeAt(sightings, place, card) {
  return (
    take(sightings, (seen) => seen.place === place && (!card || isSameCard(card, seen.value))) ??
    take(sightings, (seen) => seen.place === place && seen.value === null)
  );
}

/**
 * One end of a route where no card changed: the place's lone card, its top card, or its middle.
 * @type {(survey: Survey, other: Survey, place: string) => Sighting | undefined}
 */
function standIn(survey, other, place) {
  const cards = survey.cards.filter((card) => card.place === place);
  if (cards.length === 1 && cards[0].value === null) return cards[0];
  const spot = cards.at(-1) ?? survey.places.get(place) ?? other.places.get(place);
  return spot && { x: spot.x, y: spot.y, width: spot.width, place, value: null };
}

/**
 * A joker is the same card whatever it is declared to be.
 * @type {(a: string, b: string | null) => boolean}
 */
function isSameCard(a, b) {
  return a.split("=")[0] === b?.split("=")[0];
}
