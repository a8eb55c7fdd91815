/** The sheet for saying something: phrases, emoji, a nudge or a line of text. */

import { settings } from "../../device/settings.js";
import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { randomId } from "../../random.js";
import { request } from "../../transport/api.js";
import { hasServer } from "../../transport/host.js";
import { showRefusal } from "../../widgets/dialogs.js";
import { muteTalkSwitch } from "../../widgets/settings-sheet.js";
import { seatMark } from "../parts/badge.js";
import { untouched } from "../parts/patch.js";
import { actionButton } from "../parts/press.js";
import { openLiveSheet } from "./live-sheet.js";

/** @import { Action, Shell } from "../types.js" */
/** @typedef {(saying: object) => Promise<void>} Say */

/** @type {import("../../wire.js").Phrases | undefined} */
let phrasebook;
let isOpen = false;
/** What has been typed and not yet sent. It outlasts the sheet. */
let draft = "";

/**
 * Whether there is someone on another device to talk to.
 * @param {Shell} shell
 */
export function canTalk({ state, ownSeats }) {
  const isRemote = (/** @type {number} */ seat) =>
    state.seats[seat].kind === "human" && !ownSeats.includes(seat);
  return hasServer && !state.ended && ownSeats.length > 0 && [...state.seats.keys()].some(isRemote);
}

/** @param {Shell} shell */
export async function openTalk(shell) {
  if (isOpen) return;
  isOpen = true;
  phrasebook ??= await request("GET", "/api/phrases").catch(showRefusal);
  isOpen = phrasebook !== undefined;
  if (!phrasebook) return;
  const { phrases, longest_text } = phrasebook;
  let isSending = false;

  /** @type {Say} */
  async function say(saying) {
    if (isSending) return;
    isSending = true;
    if (await shell.change("POST", shell.route("/say"), { ...saying, request_id: randomId() })) {
      if ("text" in saying) draft = "";
      dialog.close();
    }
    isSending = false;
  }

  /** @param {boolean} areEmoji */
  const buttons = (areEmoji) =>
    phrases
      .filter(({ is_emoji }) => is_emoji === areEmoji)
      .map(({ id, text }) => ({ key: `say-${id}`, label: text, run: () => say({ phrase: id }) }));
  const content = () => [
    history(shell),
    buttonRow("emoji", buttons(true)),
    buttonRow("phrases", [...buttons(false), ...nudges(shell, say)]),
    shell.state.settings.free_text
      ? untouched(textForm(longest_text, say), "text")
      : h("p", { class: "muted small" }, _("The host has turned typed messages off.")),
    untouched(muteTalkSwitch(), "mute"),
  ];
  const dialog = openLiveSheet(shell, { title: _("Say something"), content });
  dialog.addEventListener("close", () => {
    isOpen = false;
  });
}

/** @type {(key: string, actions: Action[]) => HTMLElement} */
function buttonRow(key, actions) {
  const buttons = actions.map((action) => actionButton(action, "button small"));
  return h("div", { class: ["row", key], "data-key": key }, buttons);
}

/** @param {Shell} shell */
function history({ state }) {
  if (state.talk.length === 0 || settings().talkMuted) return null;
  const lines = state.talk.map(({ id, seat, name, text }) =>
    h(
      "li",
      { "data-key": id },
      seatMark(state, seat),
      h("span", null, h("b", null, name), " ", text),
    ),
  );
  const scroller = { class: "talk-history", "data-key": "history", tabindex: 0, role: "group" };
  const list = h("ol", { class: "move-log" }, lines);
  return h("div", { ...scroller, "aria-label": _("What has been said") }, list);
}

/** @type {(shell: Shell, say: Say) => Action[]} */
function nudges(shell, say) {
  const { seats, waiting_for } = shell.state;
  return waiting_for
    .filter((seat) => seats[seat].kind === "human" && !seats[seat].stand_in)
    .filter((seat) => !shell.ownSeats.includes(seat))
    .map((to) => ({
      key: `nudge-${to}`,
      icon: "bell",
      label: _("Nudge {name}", { name: shell.nameOf(to) }),
      run: () => say({ phrase: "nudge", to }),
    }));
}

/** @type {(longest: number, say: Say) => HTMLElement} */
function textForm(longest, say) {
  const label = _("A message, at most {n} characters", { n: longest });
  const input = h("input", {
    value: draft,
    maxlength: longest,
    required: true,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: _("At most {n} characters.", { n: longest }),
    "aria-label": label,
  });
  input.addEventListener("input", () => {
    draft = input.value;
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    say({ text: input.value });
  }

  const send = h("button", { class: "button primary", "aria-label": _("Send") }, icon("send"));
  return h("form", { class: "talk-form", onsubmit }, input, send);
}
