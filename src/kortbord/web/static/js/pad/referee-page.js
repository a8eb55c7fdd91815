/** The referee: pick the cards, and the server says what the rules make of them. */

import { fill, find, h, icon } from "../dom.js";
import { _, formatNumber } from "../i18n.js";
import { choiceFromQuery } from "../rules/choice.js";
import { linkWithRules } from "../rules/link.js";
import { rulesPicker } from "../rules/picker.js";
import { Refusal, request } from "../transport/api.js";
import { redraw } from "../widgets/redraw.js";
import { JOKER_FACE, pressShortcut, rankFace } from "./keys.js";
import { DISPUTES } from "./referee-inputs.js";

/** @import { Dispute } from "./referee-inputs.js" */
/** @import { DisputeSettled, Ruling } from "../wire.js" */

const picker = await rulesPicker({ choice: choiceFromQuery(location.search), onChange: start });
const [tray, verdict, keys] = [find("#tray"), find("#verdict"), find("#keys")];
/** @type {Dispute | null} */
let dispute = null;
let turn = 0;

fill(find("#game"), picker.element);
find("#clear").addEventListener("click", start);
document.addEventListener("keydown", (event) => {
  const isTypingElsewhere = document.activeElement?.closest("input, select, dialog");
  if (!isTypingElsewhere) pressShortcut(keys, event);
});
start();

async function start() {
  history.replaceState(null, "", linkWithRules(location.pathname, picker.choice()));
  find("#game-name").textContent = picker.description().title;
  const answer = await ask({ cards: "" });
  if (!answer) return;
  dispute = DISPUTES[answer.form.dispute](answer.form, judge);
  fill(keys, dispute.keys);
  show(null);
}

async function judge() {
  if (!dispute) return;
  redraw(tray, dispute.display(null));
  const answer = await ask(dispute.question());
  if (answer) show(answer.verdict);
  if (answer?.verdict) {
    // Where there is no room for all of it, the ruling matters most.
    for (const part of [verdict, verdict.querySelector("b")])
      part?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * The answer, or null if there was a refusal to show or a later question.
 * @param {object} question
 * @returns {Promise<DisputeSettled | null>}
 */
async function ask(question) {
  const mine = ++turn;
  const { rules, options } = picker.choice();
  verdict.ariaBusy = "true";
  try {
    const answer = await request("POST", "/api/referee", { body: { rules, options, ...question } });
    return mine === turn ? answer : null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (mine === turn) fill(verdict, h("p", { class: "notice error" }, error.message));
    return null;
  } finally {
    if (mine === turn) verdict.ariaBusy = "false";
  }
}

/** @param {Ruling | null} found */
function show(found) {
  if (!dispute) return;
  if (!tray.firstChild || !found || found.winner !== null) {
    redraw(tray, dispute.display(found?.winner ?? null));
  }
  if (!found) return fill(verdict, h("p", { class: "muted" }, dispute.prompt));
  const lines = found.lines.map(({ label, cards, points }) =>
    h(
      "li",
      null,
      h("span", null, [label, ...cards.map(shortName)].join(" ")),
      h("b", null, formatNumber(points)),
    ),
  );
  const ruling = h("b", null, icon(found.is_allowed ? "check" : "close"), found.ruling);
  fill(
    verdict,
    h(
      "div",
      { class: ["verdict", !found.is_allowed && "refused"] },
      ruling,
      h("p", null, found.rule),
      lines.length > 1 && h("ul", { "aria-label": _("The count") }, lines),
    ),
  );
}

/** @param {string} card */
function shortName(card) {
  return card === "X" ? JOKER_FACE : rankFace(card[0]);
}
