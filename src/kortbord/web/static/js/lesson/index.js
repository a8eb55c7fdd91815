/** The lesson page: the real table, with a sentence above it and an arrow on it. */

import { settings } from "../device/settings.js";
import { find, h, pageData } from "../dom.js";
import { _ } from "../i18n.js";
import { sitDown } from "../pages/new-table.js";
import { patch } from "../table/parts/patch.js";
import { actionButton } from "../table/parts/press.js";
import { drawGame } from "../table/screens/game.js";
import { drawCount } from "../table/sheets/count.js";
import { Shell } from "../table/shell.js";
import { giveSignals } from "../table/signals.js";
import { goTo } from "../transport/host.js";
import { announce } from "../widgets/dialogs.js";
import { markKnown } from "./offer.js";
import { Pointer } from "./pointer.js";
import { Tutor } from "./tutor.js";

const root = find("#table");
/** @type {import("../wire.js").Rehearsal} */
const { rules, opening, steps } = pageData("lesson-data");
const { createTable } = await import(`../games/${rules.family}/index.js`);
const tutor = new Tutor(steps);
const shell = new Shell(root, tutor, rules, createTable);
const pointer = new Pointer(root, () => tutor.isShowing || shell.say(strayAdvice()));
const waitingTable = new URLSearchParams(location.search).get("table");
const wayOut = waitingTable ? `/t/${encodeURIComponent(waitingTable)}` : "/";
let spoken = -1;

function strayAdvice() {
  return tutor.step.move ? _("Follow the arrow for now.") : _("Tap Next to go on.");
}

function topBar() {
  return h(
    "header",
    { class: "top-bar lesson-bar", "data-key": "top" },
    h("h1", { class: "grow" }, rules.title),
    h("progress", { max: steps.length, value: tutor.index + 1, "aria-label": _("Lesson") }),
    h("a", { class: "button quiet small", href: wayOut }, _("Skip the lesson")),
  );
}

function coach() {
  const { step, isShowing, isLastStep } = tutor;
  const next = { key: "next", label: _("Next"), disabled: isShowing, run: () => tutor.readOn() };
  const play = waitingTable
    ? { key: "play", label: _("Back to the table"), run: () => goTo(wayOut) }
    : { key: "play", label: _("Play a match"), run: playMatch };
  return h(
    "section",
    {
      class: ["coach paper", isShowing && "is-done"],
      "data-key": "coach",
      "aria-label": _("Lesson"),
    },
    h("p", null, step.text),
    step.move === null && actionButton(isLastStep ? play : next, "button primary"),
  );
}

function playMatch() {
  const seats = ["human", ...opening.seats.slice(1).map(() => "beginner")];
  const table = { rules: rules.preset, options: {}, name: settings().name, seats };
  sitDown(find(".coach button"), table);
}

/** The count takes the table's place once a step after the deal's last move is read. */
function main() {
  const { result } = shell.state;
  if (!result || (tutor.isShowing && tutor.step.states.length > 0)) {
    const game = /** @type {HTMLElement} */ (drawGame(shell)[1]);
    game.prepend(coach());
    return game;
  }
  const count = h("div", { class: "panel paper" }, drawCount(shell, result, 0));
  return h("main", { class: "lesson-end", "data-key": "end" }, coach(), count);
}

function draw() {
  const { step, index, isShowing } = tutor;
  patch(root, topBar(), main());
  const screen = root.querySelector(".game") ? "game" : "count";
  Object.assign(root.dataset, { screen, step: index, settled: shell.isSettled && !isShowing });
  pointer.aim(isShowing ? [] : step.points_at, step.move !== null);
  if (index !== spoken) announce(step.text);
  spoken = index;
}

tutor.shell = shell;
shell.addEventListener("draw", draw);
addEventListener("resize", () => shell.redraw());
markKnown(rules.family);
giveSignals(shell);
shell.receive(opening);
