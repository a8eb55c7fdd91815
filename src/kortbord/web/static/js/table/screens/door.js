/** What someone without a seat meets: join by name, take over from a bot, watch, or ask for one's seat back. */

import { chipsFor } from "../../club/name-chips.js";
import { changeSettings, settings } from "../../device/settings.js";
import { h } from "../../dom.js";
import { _, formatList } from "../../i18n.js";
import { NAME_LENGTH, nameInput, ownPortraitChoice } from "../../pages/new-table.js";
import { Refusal } from "../../transport/api.js";
import { field } from "../../widgets/controls.js";
import { showRefusal } from "../../widgets/dialogs.js";
import { guardLastTap } from "../../widgets/second-tap.js";
import { seatPortrait } from "../parts/badge.js";
import { countdown } from "../parts/countdown.js";
import { untouched } from "../parts/patch.js";
import { actionButton } from "../parts/press.js";
import { cancelClaim } from "./banners.js";
import { page, panel, rulesPanel } from "./panels.js";

/** @import { Shell, State } from "../types.js" */

/** @param {Shell} shell */
export function createDoor(shell) {
  const forms = {
    empty: untouched(nameForm(shell, _("Join"), join), "join"),
    bot: untouched(nameForm(shell, _("Ask to join"), askForBotsSeat), "ask"),
  };
  const isShown = () => shell.ownSeats.length === 0 && !shell.isWatching;

  function draw() {
    const { seats, claim } = shell.state;
    if (claim) return page(shell, "asking", waitingPanel(shell, claim));
    const [rules, wayBack] = [rulesPanel(shell), claimPanel(shell)];
    if (seats.some(({ kind }) => kind === "empty")) {
      return page(shell, "door", invitationPanel(shell, forms.empty), rules, wayBack);
    }
    const hasBots = seats.some(({ kind }) => kind === "bot");
    const welcome = hasBots ? latecomerPanel(shell, forms.bot) : fullPanel(shell);
    return page(shell, "door", welcome, wayBack, rules);
  }

  return { isShown, draw };
}

/** @typedef {(shell: Shell, person: {name: string, portrait: string | null}) => Promise<import("../../wire.js").Admission | undefined>} WayIn */

/** @type {WayIn} */
function join(shell, person) {
  return shell.client.send("POST", "/join", { ...person, contributes: true });
}

/** @type {WayIn} */
async function askForBotsSeat(shell, person) {
  const { state } = shell;
  const bots = [...state.seats.keys()].filter((seat) => state.seats[seat].kind === "bot");
  const options = bots.map((seat) => ({
    value: seat,
    label: `${shell.nameOf(seat)} · ${_("Total: {points}", { points: state.totals[seat] ?? 0 })}`,
    picture: seatPortrait(state, seat),
  }));
  const seat = await shell.choose(_("Whose seat will you take?"), options);
  return seat === undefined ? undefined : shell.client.send("POST", "/claims", { seat, ...person });
}

/** @type {(shell: Shell, form: HTMLElement) => HTMLElement} */
function invitationPanel(shell, form) {
  const title = _("{name} invites you to play", { name: shell.nameOf(shell.state.host) });
  const watch = watchButton(shell, _("Just watch"), "button quiet");
  return panel("welcome", title, company(shell), form, watch);
}

/** @type {(shell: Shell, form: HTMLElement) => HTMLElement} */
function latecomerPanel(shell, form) {
  return panel(
    "welcome",
    _("There is room for you"),
    company(shell),
    h("p", null, _("You can take over a bot's cards and score, once the host allows it.")),
    form,
    watchButton(shell, _("Just watch"), "button quiet"),
  );
}

/** @param {Shell} shell */
function company(shell) {
  const { state } = shell;
  const seated = [...state.seats.keys()].filter((seat) => state.seats[seat].kind !== "empty");
  const people = seated.map((seat) => h("li", null, seatPortrait(state, seat), shell.nameOf(seat)));
  return h("ul", { class: "company" }, people);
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

/** @type {(shell: Shell, claim: NonNullable<State["claim"]>) => HTMLElement} */
function waitingPanel(shell, { seat, code, approvers, granted_in_ms }) {
  const name = shell.nameOf(seat);
  const names = formatList(approvers.map((approver) => shell.nameOf(approver)));
  const outlook =
    granted_in_ms === null
      ? _("{names} can allow it. They may ask you for this number:", { names })
      : _("Nobody else can allow it, so it is yours when the time has run out.");
  return panel(
    "waiting",
    _("Waiting for an answer"),
    h("p", null, _("You have asked for the seat of {name}.", { name }), " ", outlook),
    h(
      "p",
      { class: "claim-code" },
      granted_in_ms === null ? code : countdown(shell.state.receivedAt + granted_in_ms),
    ),
    watchButton(shell, _("Watch meanwhile"), "button"),
    actionButton(cancelClaim(shell), "button quiet"),
  );
}

/** @param {Shell} shell */
function claimPanel(shell) {
  const { client } = shell;
  /** @param {number} seat */
  const claim = (seat) => {
    guardLastTap();
    client.send("POST", "/claims", { seat }).then((answer) => client.admit(answer), showRefusal);
  };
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

/** @type {(shell: Shell, label: string, wayIn: WayIn) => HTMLElement} */
function nameForm(shell, label, wayIn) {
  const name = nameInput({ required: true, enterkeyhint: "go" });
  const problem = h("p", { class: "notice error", role: "alert" });
  const button = h("button", { class: "button primary large", "data-action": "join" }, label);

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      const admission = await wayIn(shell, { name: name.value, portrait: settings().portrait });
      if (!admission) return button.removeAttribute("aria-busy");
      shell.client.admit(admission);
      changeSettings({ name: name.value.trim() });
      shell.addEventListener("state", () => button.removeAttribute("aria-busy"), { once: true });
    } catch (error) {
      button.ariaBusy = null;
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  }

  const members = chipsFor(name);
  // Without the club's names, one's own can still be typed.
  const offer = (/** @type {{names: string[]}} */ { names }) => members.offer(names);
  if (!shell.client.token) shell.client.send("GET", "/club-names").then(offer, () => {});

  const limit = _("At most {n} characters.", { n: NAME_LENGTH });
  return h(
    "form",
    { class: "stack", onsubmit },
    members.element,
    field(_("Your name"), name, limit),
    ownPortraitChoice(),
    problem,
    button,
  );
}
