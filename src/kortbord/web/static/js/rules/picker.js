/** The part of a form where one picks a game, or a kept set of house rules, and adjusts it. */

import { fill, h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { field } from "../widgets/controls.js";
import { showRefusal, toast } from "../widgets/dialogs.js";
import { openRuleBook } from "./book.js";
import { describeRules } from "./choice.js";
import { differenceList } from "./differences.js";
import { editRules } from "./editor.js";
import { keepEdited, keptRules } from "./kept.js";
import { families, presetNamed, presets } from "./presets.js";

/** @import { RulesChoice } from "./link.js" */

/**
 * A picker whose choice can always be played.
 * @param {object} [picker]
 * @param {RulesChoice | null} [picker.choice] What to start from; the first game if left out.
 * @param {(choice: RulesChoice) => void} [picker.onChange]
 * @param {() => number} [picker.players] How many are to play.
 */
export async function rulesPicker({ choice: first, onChange, players } = {}) {
  let { choice, description } = await playable(first ?? standard(presets[0].name));
  /** @type {RulesChoice[]} What each entry of the select stands for. */
  let entries = [];
  let choosing = Promise.resolve();

  const select = h("select", { onchange: () => choose(entries[select.selectedIndex]) });
  const about = h("div", { class: "stack" });
  const button = { type: "button", class: "button grow" };
  const element = h(
    "div",
    { class: "stack rules-picker" },
    field(_("Game"), select),
    about,
    h(
      "div",
      { class: "row" },
      h("button", { ...button, onclick: edit }, icon("sliders"), _("House rules")),
      h("button", { ...button, onclick: () => openRuleBook(choice) }, icon("book"), _("Rule book")),
    ),
  );

  async function edit() {
    await choosing;
    const original = choice;
    editRules(original, players?.(), description.without_effect, async (edited) => {
      await keepEdited(edited, original, choose);
      await choose(edited);
    });
  }

  /** @param {RulesChoice} wanted */
  function choose(wanted) {
    const thisChoosing = playable(wanted).then(
      (checked) => {
        if (choosing !== thisChoosing) return;
        ({ choice, description } = checked);
        draw();
        onChange?.(choice);
      },
      (error) => {
        draw();
        showRefusal(error);
      },
    );
    choosing = thisChoosing;
    return choosing;
  }

  function draw() {
    entries = fillSelect(select, choice);
    fill(
      about,
      h("p", { class: "muted small" }, presetNamed(choice.rules).summary),
      description.differences.length > 0 && differenceList(description.differences),
    );
  }

  draw();
  return {
    element,
    choose,
    /** @param {string} title */
    rename(title) {
      choice = { ...choice, title: title || undefined };
    },
    /** Resolves once the server has checked the latest pick, and `choice` has followed it. */
    settled: () => choosing,
    choice: () => choice,
    preset: () => presetNamed(choice.rules),
    description: () => description,
  };
}

/**
 * @param {string} rules
 * @returns {RulesChoice}
 */
function standard(rules) {
  return { rules, options: {} };
}

/**
 * The wanted rules, or the standard game with an explanation if they cannot be played.
 * @param {RulesChoice} wanted
 */
async function playable({ rules, options, title }) {
  const choice = { rules, options, title };
  const description = await describeRules(choice);
  if (description.problem === null) return { choice, description };
  toast(description.problem, { kind: "error" });
  const fallback = standard(presetNamed(rules).name);
  return { choice: fallback, description: await describeRules(fallback) };
}

/**
 * Lists the named sets and then the games, and returns the choice that each entry stands for.
 * @param {HTMLSelectElement} select
 * @param {RulesChoice} current
 * @returns {RulesChoice[]}
 */
function fillSelect(select, current) {
  const kept = keptRules.all().filter((set) => set.title !== current.title);
  const named = current.title ? [current, ...kept] : kept;
  const groups = families.map((family) => ({
    title: family.title,
    games: presets.filter((preset) => preset.family === family.name),
  }));
  const setOption = (/** @type {RulesChoice} */ set) =>
    h("option", { selected: set === current }, `${set.title} (${presetNamed(set.rules).title})`);
  const gameOption = (/** @type {{name: string, title: string}} */ { name, title }) =>
    h("option", { value: name, selected: !current.title && name === current.rules }, title);
  fill(
    select,
    named.length > 0 && h("optgroup", { label: _("Your house rules") }, named.map(setOption)),
    groups.map(({ title, games }) => h("optgroup", { label: title }, games.map(gameOption))),
  );
  return [...named, ...groups.flatMap(({ games }) => games.map(({ name }) => standard(name)))];
}
