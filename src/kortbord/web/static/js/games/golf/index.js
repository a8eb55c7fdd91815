/** The Golf table, for every size of layout, and for Cambio and Cabo with their powers. */

import { glide } from "../../cards/motion.js";
import { _, ngettext, pgettext } from "../../i18n.js";
import { pause } from "../../pause.js";
import { drafts, moveBetween } from "../turns.js";
import { drawBoard, drawFaceUp } from "./board.js";
import { drawScorecard } from "./scorecard.js";
import { canSnap, slotsAt } from "./slots.js";
import { hasTrailList, openTrail } from "./trail.js";
import {
  dealWord,
  describe,
  knockLabel,
  nameMove,
  POWER_NAMES,
  prompt,
  skipLabel,
} from "./words.js";

/** @import { Route } from "../../cards/journeys.js" */
/** @import { Action, FamilyTable } from "../../table/types.js" */
/** @import { Context, Draft, FaceUp, Rules, Shell, State, View } from "./types.js" */

/** How long all the cards stay in sight before the count. */
const SHOWDOWN_MS = 900;

/** For this long after the cards become snappable, or move, a tap was meant for something else. */
const SHIFT_MS = 300;

/** @type {(rules: Rules) => (Omit<Action, "run"> & {shortcut: string})[]} The moves that name no slot. */
const buttons = (rules) => [
  { key: "draw", label: pgettext("golf", "Draw"), tone: "primary", shortcut: "d" },
  { key: "take", label: pgettext("golf", "Take"), tone: "primary", shortcut: "t" },
  { key: "knock", label: knockLabel(rules), shortcut: "k" },
  { key: "discard", label: pgettext("golf", "Discard"), shortcut: "x" },
  { key: "skip", label: skipLabel(rules), shortcut: "s" },
];

/** @type {(shell: Shell) => FamilyTable<State, FaceUp>} */
export function createTable(shell) {
  const draftOf = drafts(/** @returns {Draft} */ () => ({ picked: null, hint: null }));
  const trailTool = { key: "trail", icon: "eye", label: _("Lately"), run: () => openTrail(shell) };
  let isShifting = false;

  async function settleShift() {
    await pause(SHIFT_MS);
    isShifting = false;
    shell.redraw();
  }

  return {
    draw(state) {
      const context = { shell, state, draft: draftOf(state) };
      return {
        board: drawBoard(context, isShifting),
        status: prompt(context),
        actions: actions(context),
        tools: hasTrailList(state) ? [trailTool] : [],
      };
    },

    async transition(previous, next, paint) {
      if (!previous) return paint();
      const entry = moveBetween(previous, next);
      isShifting = canSnap(next) && (!canSnap(previous) || slotCount(next) !== slotCount(previous));
      const landing = glide(
        shell.root,
        () => {
          paint();
          followTurn(shell.root);
        },
        entry ? routesOf(next.view) : [],
      );
      if (isShifting) await settleShift();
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
    finishLine: ({ rules }) => rules.options.score_limit,
    snaps: true,
    callLabel: ({ rules }) => (rules.options.snap === "off" ? null : _("Snap!")),
    keys: buttons(shell.rules).map(({ shortcut, label }) => [[shortcut.toUpperCase()], label]),
    sheet: { dealHeading: () => dealWord(shell.rules), draw: drawScorecard },
  };
}

/** @param {State} state */
const slotCount = ({ view }) => view.layouts.flat().length;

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
  if (limit !== null) return _("Ends at {limit} points", { limit });
  return rules.reference.call
    ? ngettext("{n} round, lowest wins", "{n} rounds, lowest wins", holes)
    : ngettext("{n} hole, lowest wins", "{n} holes, lowest wins", holes);
}

/** @type {(context: Context) => Action[]} */
function actions({ shell, state }) {
  if (state.phase !== "playing") return [];
  const power = state.view.discard_power;
  /** @type {Omit<Action, "run">} */
  const ready = { key: "ready", label: nameMove("ready", state), tone: "primary" };
  return [ready, ...buttons(state.rules)]
    .filter(({ key }) => state.legal_moves.includes(key))
    .map((button) => ({
      ...button,
      detail: power ? POWER_NAMES[power]() : undefined,
      run: () => shell.play(button.key),
    }));
}

/**
 * Where the latest move sent cards. Most lie face down, so their values cannot tell.
 * @type {(view: View) => Route[]}
 */
function routesOf(view) {
  const at = view.log.length - 1;
  const [verb] = view.log[at].move.split(" ");
  const [own, other] = slotsAt(view, at);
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
    snap: [other ? ["stock", other] : [own, "pile"]],
    give: [[own, other]],
  };
  return (routes[verb] ?? []).map(([from, to]) => ({ from, to }));
}
