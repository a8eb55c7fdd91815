/** The screen during a match: a family's scene, framed by what all families share. */

import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { seatBadge } from "../parts/badge.js";
import { actionButton } from "../parts/press.js";
import { scrollCue } from "../parts/scroll-cue.js";
import { drawLog } from "../sheets/log.js";
import { standIn } from "../sheets/players.js";
import { onward, openResult } from "../sheets/result.js";
import { drawScoreSheet } from "../sheets/score-sheet.js";
import { drawBanners } from "./banners.js";
import { drawPrompt, isMyTurn } from "./prompt.js";
import { drawCalls, drawCover, isCovered, sharedStatus } from "./shared-device.js";
import { drawTopBar } from "./top-bar.js";

/** @import { Action, Scene, Shell } from "../types.js" */

/** Where the score sheet and the log fit beside the table; the same query as in css/table/. */
export const wideScreen = matchMedia("(width >= 68rem) and (height >= 512px)");
const MOVES_BESIDE = 40;

/** @param {Shell} shell */
export function drawGame(shell) {
  const scene = shell.family.draw(shell.state);
  const seats = scene.seats ?? [];
  const strip = { class: "seat-strip", "data-key": "seats", "data-count": seats.length };
  const board = { class: "table-board", "data-key": "board", "aria-label": _("The table") };
  return [
    drawTopBar(shell, true),
    h(
      "main",
      { class: ["game", shell.pending !== null && "has-pending"], "data-key": "game" },
      drawBanners(shell),
      seats.length > 0 && h("section", { ...strip, "aria-label": _("Players") }, seats),
      h("section", { ...board, tabindex: 0 }, scene.board),
      h("div", { class: "dock-frame", "data-key": "dock" }, dock(shell, scene)),
    ),
    wideScreen.matches && sidePanel(shell),
  ];
}

/**
 * The hand comes before the actions, so that Tab leads from the chosen cards to what they can do.
 * @type {(shell: Shell, scene: Scene) => HTMLElement}
 */
function dock(shell, scene) {
  const { state } = shell;
  const actions = state.phase === "playing" ? actionsInPlay(shell, scene) : actionsAfterDeal(shell);
  return h(
    "section",
    {
      class: ["dock", isMyTurn(state) && "is-mine"],
      "aria-label": _("Your seat"),
    },
    drawPrompt(shell, sharedStatus(shell) ?? scene.status),
    scene.hand && h("div", { class: "dock-hand", "data-key": "hand" }, scene.hand),
    drawCalls(shell),
    h(
      "div",
      { class: "action-bar", "data-key": "actions" },
      actions.map((action) => actionButton({ ...action, busy: shell.pending !== null })),
    ),
    isCovered(shell)
      ? drawCover(shell)
      : h("div", { class: "dock-tools", "data-key": "tools" }, tools(shell, scene)),
    scrollCue(),
  );
}

/** @type {(shell: Shell, scene: Scene) => Action[]} */
function actionsInPlay(shell, { actions = [] }) {
  // On a shared device each person has a call of their own.
  const own = actions.filter(({ key }) => key !== "call" || !shell.state.device);
  return [...standInOffers(shell), ...own];
}

/** @type {(shell: Shell) => Action[]} */
function actionsAfterDeal(shell) {
  const count = { key: "result", label: _("Show the count"), run: () => openResult(shell) };
  const next = onward(shell);
  return next ? [count, next] : [count, ...standInOffers(shell)];
}

/**
 * When play waits for someone who has left, the way on is offered where everyone is looking.
 * @type {(shell: Shell) => Action[]}
 */
function standInOffers(shell) {
  const { seats, waiting_for } = shell.state;
  const absent = waiting_for.filter((seat) => !seats[seat].present && seats[seat].can_stand_in);
  return absent.slice(0, 1).map((seat) => standIn(shell, seat));
}

/** @type {(shell: Shell, scene: Scene) => import("../../dom.js").Child} */
function tools(shell, scene) {
  const { state } = shell;
  if (state.seat === null) return h("p", { class: "watching" }, icon("eye"), _("You are watching"));
  const undo = {
    key: "undo",
    icon: "undo",
    label: _("Undo"),
    shortcut: "u",
    disabled: !state.can_undo,
    run: () => shell.undo(),
  };
  const hint = {
    key: "hint",
    icon: "hint",
    label: _("Hint"),
    shortcut: "h",
    disabled: !isMyTurn(state) || state.legal_moves.includes("ready"),
    busy: shell.isAwaitingHint,
    run: () => shell.hint(),
  };
  const all = [...(scene.tools ?? []), undo, ...(state.settings.hints ? [hint] : [])];
  return [
    seatBadge(state, state.seat, scene.own),
    all.map((tool) => actionButton(tool, "button quiet tool")),
  ];
}

/** @param {Shell} shell */
function sidePanel(shell) {
  return h(
    "aside",
    { class: "side-panel", "data-key": "side" },
    h("h2", null, _("Score sheet")),
    drawScoreSheet(shell),
    h(
      "details",
      { class: "more side-log" },
      h("summary", null, _("Moves so far")),
      drawLog(shell, MOVES_BESIDE),
    ),
  );
}
