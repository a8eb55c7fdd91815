/** The house-rules editor: the options that matter to a game, the common ones first. */

import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { field } from "../widgets/controls.js";
import { openSheet, showRefusal } from "../widgets/dialogs.js";
import { describeRules, TITLE_LENGTH } from "./choice.js";
import { isSameChoice } from "./link.js";
import { optionControl } from "./option-control.js";
import { optionsOf, presetNamed } from "./presets.js";

/** @import { RulesChoice } from "./link.js" */
/** @import { Option } from "./presets.js" */

/**
 * Opens the editor. Unless it is cancelled or nothing was changed, `onEdited` gets the last mix
 * that could be played.
 * @param {RulesChoice} choice
 * @param {number | undefined} players How many will play, if that is known.
 * @param {string[]} idle The options that are known to have no effect in that choice.
 * @param {(choice: RulesChoice) => void} onEdited
 */
export function editRules(choice, players, idle, onEdited) {
  const preset = presetNamed(choice.rules);
  let options = choice.options;
  let playable = options;
  let checking = Promise.resolve();

  const form = h("div", { class: "options" });
  const problem = h("p", { class: "notice error rules-problem", role: "alert" });
  const title = h("input", { value: choice.title, maxlength: TITLE_LENGTH, autocomplete: "off" });
  const naming = _("With a name, these rules are kept in this browser. At most {n} characters.", {
    n: TITLE_LENGTH,
  });
  const done = h("button", { class: "button primary", onclick: finish }, _("Done"));

  /** @param {RulesChoice["options"]} changed */
  function change(changed) {
    options = changed;
    checking = checking.then(() => check(changed)).catch(showRefusal);
  }

  /** @param {RulesChoice["options"]} checked */
  async function check(checked) {
    const verdict = await describeRules({ rules: preset.name, options: checked }, players);
    if (verdict.problem === null) playable = checked;
    problem.textContent = verdict.problem;
    done.disabled = verdict.problem !== null;
    // Any option may be the way out of an impossible mix, if it has been changed.
    idle = verdict.problem === null ? verdict.without_effect : idle.filter((n) => !(n in checked));
    hideIdle();
  }

  function hideIdle() {
    for (const row of form.querySelectorAll("[data-option]")) {
      row.toggleAttribute("hidden", idle.includes(row.getAttribute("data-option") ?? ""));
    }
  }

  /** @param {Option} option */
  function control(option) {
    const standard = preset.options[option.name];
    const value = option.name in options ? options[option.name] : standard;
    return optionControl(option, value, standard, (changed) => {
      const { [option.name]: _old, ...others } = options;
      change(changed === standard ? others : { ...options, [option.name]: changed });
    });
  }

  function draw() {
    const common = optionsOf(preset).filter((option) => option.is_common);
    const others = optionsOf(preset).filter((option) => !option.is_common);
    const open = others.some((option) => option.name in options);
    const more = h("summary", null, _("More options"));
    fill(
      form,
      common.map(control),
      h("details", { class: "more", open }, more, others.map(control)),
    );
    hideIdle();
  }

  function reset() {
    change({});
    draw();
  }

  async function finish() {
    await checking;
    if (playable === options) dialog.close();
    else change(options);
  }

  async function onClose() {
    await checking;
    const edited = {
      rules: preset.name,
      options: playable,
      title: title.value.trim() || undefined,
    };
    if (dialog.returnValue !== "cancel" && !isSameChoice(edited, choice)) onEdited(edited);
  }

  draw();
  if (players) change(options);
  const dialog = openSheet({
    title: _("House rules for {game}", { game: preset.title }),
    content: [form, field(_("Name of these rules"), title, naming)],
    actions: [
      problem,
      h("button", { class: "button quiet", onclick: reset }, _("Reset")),
      h("button", { class: "button", onclick: () => dialog.close("cancel") }, _("Cancel")),
      done,
    ],
    onClose,
  });
}
