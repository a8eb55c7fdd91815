/** The Golf table, for every size of layout, and for Cambio and Cabo with their powers. */

import { glide } from "../../cards/motion.js";
import { _, ngettext, pgettext } from "../../i18n.js";
import { pause } from "../../table/client.js";
import { drafts, moveBetween } from "../turns.js";
import { drawBoard, drawFaceUp } from "./board.js";
import { drawScorecard } from "./scorecard.js";
import { slotsOf } from "./slots.js";
import { describe, nameMove, POWER_NAMES, prompt } from "./words.js";

/** @import { Route } from "../../cards/journeys.js" */
/** @import { Action, FamilyTable, LogEntry, Shell } from "../../table/types.js" */
/** @import { Context, Draft, State } from "./types.js" */

/** How long all the cards stay in sight before the count. */
const SHOWDOWN_MS = 900;

/** @type {(Omit<Action, "run"> & {shortcut: string})[]} The moves that name no slot. */
const BUTTONS = [
  { key: "draw", label: pgettext("golf", "Draw"), tone: "primary", shortcut: "d" },
  { key: "take", label: pgettext("golf", "Take"), tone: "primary", shortcut: "t" },
  { key: "knock", label: _("Knock"), shortcut: "k" },
  { key: "discard", label: pgettext("golf", "Discard"), shortcut: "x" },
  { key: "skip", label: _("Skip the power"), shortcut: "s" },
];

/** @type {(shell: Shell) => FamilyTable} */
export function createTable(shell) {
  const draftOf = drafts(/** @returns {Draft} */ () => ({ picked: null, hint: null }));
  return {
    draw(state) {
      const context = { shell, state, draft: draftOf(state) };
      return { board: drawBoard(context), status: prompt(context), actions: actions(context) };
    },

    async transition(previous, next, paint) {
      if (!previous) return paint();
      const entry = moveBetween(previous, next);
      const landing = glide(
        shell.root,
        () => {
          paint();
          followTurn(shell.root);
        },
        entry ? routesOf(entry) : [],
      );
      // Opening flips come all at once, and must not queue up behind each other.
      if (next.view.phase !== "opening") await landing;
      if (entry && next.view.phase === "over") await pause(SHOWDOWN_MS);
    },

    showHint(move, state) {
      Object.assign(draftOf(state), { hint: move, picked: null });
    },

    describe,
    nameMove,
    drawFaceUp,
    goal,
    keys: BUTTONS.map(({ shortcut, label }) => [[shortcut.toUpperCase()], label]),
    sheet: { dealHeading: () => _("Hole"), draw: drawScorecard },
  };
}

/**
 * At a full table the others' layouts may scroll. This keeps the one on turn in sight.
 * @param {HTMLElement} root
 */
function followTurn(root) {
  const [onTurn, ...more] = root.querySelectorAll(".golf-others .is-on-turn");
  if (more.length === 0) onTurn?.scrollIntoView({ block: "nearest" });
}

/** @param {State} state */
function goal({ rules }) {
  const { holes, score_limit: limit } = rules.options;
  return limit === null
    ? ngettext("{n} hole, lowest wins", "{n} holes, lowest wins", holes)
    : _("Ends at {limit} points", { limit });
}

/** @type {(context: Context) => Action[]} */
function actions({ shell, state }) {
  if (state.phase !== "playing") return [];
  const power = state.view.discard_power;
  /** @type {Omit<Action, "run">} */
  const ready = { key: "ready", label: nameMove("ready", state), tone: "primary" };
  return [ready, ...BUTTONS]
    .filter(({ key }) => state.legal_moves.includes(key))
    .map((button) => ({
      ...button,
      detail: power ? POWER_NAMES[power]() : undefined,
      run: () => shell.play(button.key),
    }));
}

/**
 * Where a move sent cards. Most lie face down, so their values cannot tell.
 * @type {(entry: LogEntry) => Route[]}
 */
function routesOf({ seat, move }) {
  const [verb] = move.split(" ");
  const [own, other] = slotsOf(move, seat);
  /** @type {Record<string, [from: string, to: string][]>} */
  const routes = {
    draw: [["stock", "held"]],
    take: [["pile", "held"]],
    discard: [["held", "pile"]],
    swap: [
      [own, "pile"],
      ["held", own],
    ],
    trade: [
      [own, other],
      [other, own],
    ],
  };
  return (routes[verb] ?? []).map(([from, to]) => ({ from, to }));
}
