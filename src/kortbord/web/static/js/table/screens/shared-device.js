/** What the dock has for several people on one device: the cover, and a call for each of them. */

import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { guardLastTap } from "../../widgets/second-tap.js";
import { movesOf } from "../hand-over.js";
import { seatPortrait } from "../parts/badge.js";
import { actionButton } from "../parts/press.js";

/** @import { Shell } from "../types.js" */

/** @param {Shell} shell */
export function isCovered({ state }) {
  return state.device !== null && state.seat === null;
}

/**
 * Lies where the hand would. Whoever is due lifts it; while nobody is, anyone may look at their own.
 * @param {Shell} shell
 */
export function drawCover(shell) {
  const { state, due } = shell;
  const buttons = (due === null ? shell.ownSeats : [due]).map((seat) => {
    const run = () => {
      guardLastTap();
      shell.handOver({ holder: seat });
    };
    const label = _("I am {name}", { name: shell.nameOf(seat) });
    const action = { key: `uncover-${seat}`, label, detail: _("Show my cards"), run };
    return actionButton(action, due === null ? "button" : "button primary large");
  });
  return h(
    "div",
    { class: "cover", "data-key": "cover" },
    due !== null && seatPortrait(state, due),
    h("div", { class: "row" }, buttons),
  );
}

/**
 * What the prompt says in place of the game's own instruction, if anything.
 * @param {Shell} shell
 */
export function sharedStatus(shell) {
  const { due, snapper } = shell;
  if (snapper !== null) return _("{name}, tap the card to snap.", { name: shell.nameOf(snapper) });
  const isToPass = isCovered(shell) && due !== null;
  return isToPass ? _("Hand the device to {name}", { name: shell.nameOf(due) }) : undefined;
}

/**
 * A button for each person. They look the same whether or not a call would be right.
 * @param {Shell} shell
 */
export function drawCalls(shell) {
  const { state, family } = shell;
  const cry = state.device && state.phase === "playing" && family.callLabel?.(state);
  if (!cry) return null;
  const isOpen = "calls_open" in state.view && state.view.calls_open;
  const buttons = shell.ownSeats.map((seat) => {
    const run = () => (family.snaps ? snapAs(shell, seat) : callAs(shell, seat));
    const action = { key: `call-${seat}`, label: cry, detail: shell.nameOf(seat), run };
    const button = actionButton(action, `button ${isOpen ? "is-open" : ""}`);
    button.dataset.seat = String(seat);
    if (family.snaps) button.ariaPressed = String(shell.snapper === seat);
    return button;
  });
  return h("div", { class: "own-calls", "data-key": "calls" }, buttons);
}

/** @type {(shell: Shell, seat: number) => Promise<unknown>} */
async function callAs(shell, seat) {
  const { state, family } = shell;
  const calls = movesOf(state, seat, "call");
  if (calls.length === 0) return explain(shell, seat, "call 1");
  const options = calls.map((value) => ({ value, label: family.nameMove(value, state) }));
  const move = await shell.choose(_("Which card do you call?"), options);
  return move && shell.play(move, { isCall: true, seat });
}

/** @type {(shell: Shell, seat: number) => unknown} */
function snapAs(shell, seat) {
  if (movesOf(shell.state, seat, "snap").length === 0) return explain(shell, seat, "snap 0.0");
  guardLastTap();
  return shell.handOver({ snapper: shell.snapper === seat ? null : seat });
}

/** @type {(shell: Shell, seat: number, move: string) => Promise<void>} */
async function explain(shell, seat, move) {
  shell.say((await shell.check(move, seat)) ?? "");
}
