/** What has been done to the layouts since the player's last turn: as signs, and as a list. */

import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";
import { openLiveSheet } from "../../table/sheets/live-sheet.js";
import { slotsAt } from "./slots.js";
import { describe } from "./words.js";

/** @import { Shell, State } from "./types.js" */
/**
 * A move that touched slots. `at` is its place in the log, and `number` its place in the trail.
 * @typedef {{at: number, number: number, verb: string, seat: number, slots: string[]}} Touch
 */

const TURN_STARTS = ["draw", "take", "knock"];
const MID_TURN = ["place", "flip", "power"];

/** @type {Record<string, {picture: string, words: (name: string) => string}>} */
const SIGNS = {
  swap: { picture: "refresh", words: (name) => _("swapped in by {name}", { name }) },
  peek: { picture: "eye", words: (name) => _("peeked at by {name}", { name }) },
  trade: { picture: "swap", words: (name) => _("traded by {name}", { name }) },
  snap: { picture: "snap", words: (name) => _("snapped by {name}", { name }) },
  penalty: { picture: "plus", words: (name) => _("penalty card for {name}", { name }) },
  give: { picture: "arrow-right", words: (name) => _("given by {name}", { name }) },
};

/**
 * From the player's last finished turn on; for a spectator, one lap.
 * @type {(state: State) => Touch[]}
 */
export function trailOf({ view, seat }) {
  if (view.phase === "over") return [];
  const starts = [...view.log.keys()].filter((at) => TURN_STARTS.includes(view.log[at].move));
  if (MID_TURN.includes(view.phase)) starts.pop();
  const own = starts.findLast((at) => view.log[at].seat === seat);
  const since = (seat === null ? starts.at(-view.players) : own) ?? 0;
  return view.log
    .map((entry, at) => ({ at, seat: entry.seat, verb: entry.move.split(" ")[0] }))
    .filter(({ at, verb }) => at >= since && verb in SIGNS)
    .map((touch, index) => ({ ...touch, number: index + 1, slots: slotsAt(view, touch.at) }));
}

/** @type {(touch: Touch, slot: string) => (typeof SIGNS)[string]} */
function signOf({ verb, slots }, slot) {
  return SIGNS[verb === "snap" && slot !== slots[0] ? "penalty" : verb];
}

/** @type {(state: State, touch: Touch, slot: string) => string} */
export function touchInWords(state, touch, slot) {
  return signOf(touch, slot).words(seatName(state, touch.seat));
}

/**
 * Where cards move between layouts the signs are numbered, and both ends of a move share a number.
 * @type {(state: State, touch: Touch, slot: string) => HTMLElement}
 */
export function drawSign(state, touch, slot) {
  const isLatest = touch.at === state.view.log.length - 1;
  return h(
    "span",
    {
      class: ["touch-sign", isLatest && "is-latest"],
      "data-seat": touch.seat,
      "data-key": touch.at,
    },
    hasTrailList(state) && touch.number,
    icon(signOf(touch, slot).picture),
  );
}

/** @param {State} state */
export function hasTrailList({ rules: { options } }) {
  return options.powers !== "off" || options.snap !== "off";
}

/** @param {Shell} shell */
export function openTrail(shell) {
  function content() {
    const { state } = shell;
    const items = trailOf(state).map((touch) =>
      h(
        "li",
        null,
        drawSign(state, touch, touch.slots[0]),
        h("span", null, describe(state.view.log[touch.at], state)),
      ),
    );
    if (items.length === 0) return h("p", { class: "muted" }, _("No card has been touched."));
    return h("ol", { class: "move-log trail" }, items);
  }
  openLiveSheet(shell, { title: _("Since your last turn"), content });
}
