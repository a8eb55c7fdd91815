/** The buttons that fit the moment and the chosen cards. */

import { _, ngettext, pgettext } from "../../i18n.js";
import { readMove } from "./moves.js";

/** @import { Action } from "../../table/types.js" */
/** @import { State } from "./types.js" */
/** @import { Play } from "./board.js" */

/** @type {import("../../table/types.js").KeyHelp[]} */
export const KEYS = [
  [["Shift ←", "Shift →"], _("Move a card within your hand")],
  [["D", "T", "P"], _("Draw, take the top card, or take the pile")],
  [["M", "L", "J", "X"], _("Meld, lay off, swap a joker, or discard")],
  [["R", "S"], _("Call “Rummy!”, or sort your hand")],
];

/** @type {(state: State, play: Play) => Action[]} */
export function actionsFor(state, play) {
  if (state.seat === null) return [];
  const actions = state.view.phase === "draw" ? drawing(state, play) : laying(state, play);
  if (state.rules.options.rummy_call === "off") return actions;
  // It looks the same whether or not a call would be right, or it would give the answer away.
  const isOpen = state.view.calls_open && state.view.log.at(-1)?.seat !== state.seat;
  const run = () => play.intents.call();
  return [
    ...actions,
    { key: "call", label: _("Rummy!"), tone: isOpen ? "call" : "plain", shortcut: "r", run },
  ];
}

/** @type {(state: State, play: Play) => Action[]} */
function drawing({ legal_moves, view, rules }, { intents }) {
  if (!legal_moves.includes("draw") && !legal_moves.includes("stop")) return [];
  const label = legal_moves.includes("draw") ? pgettext("rummy action", "Draw") : _("End the deal");
  /** @type {Action[]} */
  const actions = [
    { key: "draw", label, tone: "primary", shortcut: "d", run: () => intents.draw() },
  ];
  const counts = legal_moves
    .map(readMove)
    .filter(({ verb }) => verb === "take")
    .map(({ number }) => number);
  const size = view.pile_size;
  if (counts.includes(1) && rules.options.pile_take !== "whole") {
    actions.push({
      key: "take-top",
      label: _("Take top"),
      shortcut: "t",
      run: () => intents.take(1),
    });
  }
  const isWhole = rules.options.pile_take === "whole";
  if (
    counts.includes(size) &&
    (isWhole || (rules.options.pile_take === "top_or_whole" && size > 1))
  ) {
    const detail = ngettext("{n} card", "{n} cards", size);
    actions.push({
      key: "take-pile",
      label: isWhole ? _("Take the pile") : _("Take all"),
      detail,
      shortcut: "p",
      run: () => intents.take(size),
    });
  }
  return actions;
}

/** @type {(state: State, play: Play) => Action[]} */
function laying({ view, rules }, { intents, fitting, hasFailed }) {
  const fine = rules.options.pile_fine;
  const detail = view.duty && fine > 0 ? _("Fine: {fine}", { fine }) : undefined;
  /** @type {Action[]} */
  const all = [
    {
      key: "meld",
      label: pgettext("rummy action", "Meld"),
      shortcut: "m",
      run: () => intents.lay(["meld"]),
    },
    {
      key: "add",
      label: pgettext("rummy action", "Lay off"),
      shortcut: "l",
      run: () => intents.lay(["add"]),
    },
    { key: "swap", label: _("Swap joker"), shortcut: "j", run: () => intents.lay(["swap"]) },
    { key: "discard", label: _("Discard"), detail, shortcut: "x", run: () => intents.discard() },
  ];
  const offered = all.filter(({ key }) => fitting.some(({ verb }) => verb === key));
  if (hasFailed && offered.length === 0) {
    offered.push({ key: "retry", label: _("Try again"), run: () => intents.lay(["meld", "add"]) });
  }
  return offered.map((action, index) => ({ ...action, tone: index === 0 ? "primary" : "plain" }));
}
