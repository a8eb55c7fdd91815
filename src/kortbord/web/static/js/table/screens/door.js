/** What someone without a seat meets: join by name, watch, or ask for one's seat back. */

import { Refusal } from "../../api.js";
import { field } from "../../controls.js";
import { showRefusal } from "../../dialogs.js";
import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { NAME_LENGTH, nameInput } from "../../pages/new-table.js";
import { changeSettings } from "../../settings.js";
import { seatMark } from "../parts/badge.js";
import { untouched } from "../parts/patch.js";
import { actionButton } from "../parts/press.js";
import { page, panel, rulesPanel } from "./panels.js";

/** @import { Shell } from "../types.js" */
/** @typedef {(admission: {token: string, seat: number}) => void} Admit */

/**
 * @param {Shell} shell
 * @param {Admit} admit Takes the token that the server hands out.
 */
export function createDoor(shell, admit) {
  const form = untouched(joinForm(shell, admit), "join");
  const isShown = () => shell.state.seat === null && !shell.isWatching;

  function draw() {
    const { seats, claiming } = shell.state;
    if (claiming !== null) return page(shell, "asking", waitingPanel(shell, claiming));
    const hasRoom = seats.some(({ kind }) => kind === "empty");
    const [rules, claim] = [rulesPanel(shell), claimPanel(shell, admit)];
    if (hasRoom) return page(shell, "door", invitationPanel(shell, form), rules, claim);
    return page(shell, "door", fullPanel(shell), claim, rules);
  }

  return { isShown, draw };
}

/** @type {(shell: Shell, form: HTMLElement) => HTMLElement} */
function invitationPanel(shell, form) {
  const { state } = shell;
  const title = _("{name} invites you to play", { name: shell.nameOf(state.host) });
  const seated = [...state.seats.keys()].filter((seat) => state.seats[seat].kind !== "empty");
  const company = seated.map((seat) => h("li", null, seatMark(state, seat), shell.nameOf(seat)));
  const watch = watchButton(shell, _("Just watch"), "button quiet");
  return panel("welcome", title, h("ul", { class: "company" }, company), form, watch);
}

/** @param {Shell} shell */
function fullPanel(shell) {
  return panel(
    "welcome",
    _("This table is full"),
    h("p", null, _("Every seat is taken, but you can watch. You will see no one's hidden cards.")),
    watchButton(shell, _("Watch the game"), "button primary large"),
    h("a", { class: "button quiet", href: "/" }, _("Start a table of your own")),
  );
}

/** @type {(shell: Shell, seat: number) => HTMLElement} */
function waitingPanel(shell, seat) {
  const text = _("You have asked for the seat of {name}. It is yours once the host allows it.", {
    name: shell.nameOf(seat),
  });
  const watch = watchButton(shell, _("Watch meanwhile"), "button");
  return panel("waiting", _("Waiting for an answer"), h("p", null, text), watch);
}

/** @type {(shell: Shell, admit: Admit) => HTMLElement} */
function claimPanel(shell, admit) {
  /** @param {number} seat */
  const claim = (seat) => shell.client.send("POST", "/claims", { seat }).then(admit, showRefusal);
  const buttons = shell.state.seats.map(({ kind }, seat) => {
    const label = _("I am {name}", { name: shell.nameOf(seat) });
    return (
      kind === "human" && actionButton({ key: `claim-${seat}`, label, run: () => claim(seat) })
    );
  });
  const advice = _("Open your personal link in this browser, or ask the table to let you back in.");
  return panel(
    "claim",
    _("Already have a seat here?"),
    h("p", { class: "muted" }, advice),
    h("div", { class: "row" }, buttons),
  );
}

/** @type {(shell: Shell, label: string, look: string) => HTMLElement} */
function watchButton(shell, label, look) {
  return actionButton({ key: "watch", label, run: () => shell.watch(true) }, look);
}

/** @type {(shell: Shell, admit: Admit) => HTMLElement} */
function joinForm(shell, admit) {
  const name = nameInput({ required: true, enterkeyhint: "go" });
  const problem = h("p", { class: "notice error", role: "alert" });
  const button = h("button", { class: "button primary large", "data-action": "join" }, _("Join"));

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      const body = { name: name.value, contributes: true };
      admit(await shell.client.send("POST", "/join", body));
      changeSettings({ name: name.value.trim() });
      shell.addEventListener("state", () => button.removeAttribute("aria-busy"), { once: true });
    } catch (error) {
      button.ariaBusy = null;
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  }

  const limit = _("At most {n} characters.", { n: NAME_LENGTH });
  return h(
    "form",
    { class: "stack", onsubmit },
    field(_("Your name"), name, limit),
    problem,
    button,
  );
}
