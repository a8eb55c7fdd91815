/** The lines above the hand: what just happened, whose turn it is, and how long is left. */

import { h, icon } from "../../dom.js";
import { _, formatList } from "../../i18n.js";
import { countdown } from "../parts/countdown.js";
import { untouched } from "../parts/patch.js";
import { verdict } from "../sheets/ending.js";

/** @import { Shell, State } from "../types.js" */

/** @param {State} state */
export function isMyTurn({ phase, seat, waiting_for }) {
  return phase === "playing" && seat !== null && waiting_for.includes(seat);
}

/**
 * @param {Shell} shell
 * @param {string} [instruction] The family's word on what to do.
 */
export function drawPrompt(shell, instruction) {
  const { state } = shell;
  const isMine = isMyTurn(state) && shell.isConnected;
  return h(
    "div",
    { class: "prompt", "data-key": "prompt" },
    holdBar(state),
    noteOrLastMove(shell),
    h(
      "div",
      { class: "status-line", "data-key": "status" },
      h(
        "p",
        { class: ["status", isMine && "is-mine"], tabindex: -1 },
        !shell.isConnected && icon("offline"),
        isMine && h("b", { class: "badge gold" }, turnLabel(shell)),
        " ",
        status(shell, instruction),
      ),
      state.clock_ms !== null && countdown(state.receivedAt + state.clock_ms),
    ),
  );
}

/** @param {Shell} shell */
function turnLabel(shell) {
  const { device, seat } = shell.state;
  return device && seat !== null ? shell.nameOf(seat) : _("Your turn");
}

/** @type {(shell: Shell, instruction?: string) => string} */
function status(shell, instruction) {
  const { state, pending } = shell;
  if (!shell.isConnected) return _("No connection. Trying again…");
  if (state.is_over) return rematchStatus(shell) ?? verdict(state);
  if (pending !== null && shell.holdLeft > 0) return _("One moment: the others may still call.");
  if (state.phase === "playing" && instruction) return instruction;
  if (isMyTurn(state)) return "";
  if (state.legal_moves.includes("ready")) return _("The deal is over.");
  const names = state.waiting_for.map((seat) => {
    const { present, stand_in } = state.seats[seat];
    const name = shell.nameOf(seat);
    return present || stand_in ? name : _("{name} (away)", { name });
  });
  if (names.length === 0) return _("Shuffling…");
  if (names.length > 3) return _("Waiting for the others");
  return _("Waiting for {names}", { names: formatList(names) });
}

/** @param {Shell} shell */
function rematchStatus({ state }) {
  if (!state.seats.some((seat) => seat.wants_rematch)) return null;
  const awaited = state.seats.filter(
    (seat) => seat.kind === "human" && seat.present && !seat.wants_rematch,
  );
  return _("A rematch is waiting for {names}", {
    names: formatList(awaited.map(({ name }) => name ?? "")),
  });
}

/** @param {Shell} shell */
function noteOrLastMove({ note, state, family }) {
  if (note) {
    const picture = icon({ hint: "hint", progress: "clock", refusal: "info" }[note.kind]);
    return h("p", { class: ["note", note.kind], "data-key": "note" }, picture, note.text);
  }
  const last = state.view.log.at(-1);
  return h("p", { class: "last-move", "data-key": "last" }, last && family.describe(last, state));
}

/**
 * A line that runs out while the table waits for calls.
 * @param {State} state
 */
function holdBar({ hold_ms, view }) {
  if (hold_ms === 0) return null;
  const bar = h("div", { class: "hold-bar", style: { "--hold": `${hold_ms}ms` } });
  return untouched(bar, `hold-${view.log.length}`);
}
