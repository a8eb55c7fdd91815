/** The page for making, keeping and passing on sets of house rules. */

import { fill, find, h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { choiceFromQuery } from "../rules/choice.js";
import { keepRules, keptRules } from "../rules/kept.js";
import { linkWithRules } from "../rules/link.js";
import { rulesPicker } from "../rules/picker.js";
import { presetNamed } from "../rules/presets.js";
import { request } from "../transport/api.js";
import { showRefusal, toast } from "../widgets/dialogs.js";
import { linkField } from "../widgets/share.js";

/** @import { RulesChoice } from "../rules/link.js" */

const title = find("#title", HTMLInputElement);
const file = find("#file", HTMLInputElement);
const picker = await rulesPicker({ choice: choiceFromQuery(location.search), onChange: draw });

/** A name that has been typed but not yet kept. It stays while the rules are chosen. */
let typed = "";

function draw() {
  if (!picker.choice().title) picker.rename(typed);
  if (picker.choice().title !== typed) typed = "";
  title.value = picker.choice().title ?? "";
  drawLinks();
  history.replaceState(history.state, "", linkWithRules(location.pathname, picker.choice()));
  drawKept();
}

function drawLinks() {
  const choice = picker.choice();
  for (const link of document.querySelectorAll("a[data-with-rules]")) {
    if (link instanceof HTMLAnchorElement) link.href = linkWithRules(link.pathname, choice);
  }
  const [page] = picker.description().url.split("?");
  find("#link input", HTMLInputElement).value = linkWithRules(page, choice);
}

function drawKept() {
  const sets = keptRules.all();
  find("#kept").hidden = sets.length === 0;
  fill(find("#kept ul"), sets.map(keptRow));
}

/** @param {RulesChoice & {id: string}} set */
function keptRow(set) {
  const remove = () => {
    keptRules.forget(set.id);
    drawKept();
    toast(_("“{title}” was removed.", { title: set.id }), {
      action: { label: _("Undo"), run: () => keep(set) },
    });
  };
  const label = _("Remove {table} from the list", { table: set.id });
  return h(
    "li",
    null,
    h(
      "a",
      { class: "list-item", href: linkWithRules("/house-rules", set) },
      h(
        "span",
        { class: "grow" },
        h("b", null, set.id),
        h("small", null, presetNamed(set.rules).title),
      ),
    ),
    h("button", { class: "icon-button", "aria-label": label, onclick: remove }, icon("trash")),
  );
}

/** @param {RulesChoice} choice */
function keep(choice) {
  keepRules(choice, picker.choose);
  picker.choose(choice);
}

async function openFile() {
  const [chosen] = file.files ?? [];
  if (!chosen) return;
  try {
    const choice = await request("POST", "/api/house-rules/read", { body: chosen });
    await picker.choose({ ...choice, title: choice.title || undefined });
    scrollTo(0, 0);
    toast(_("Opened {file}.", { file: chosen.name }));
  } catch (error) {
    showRefusal(error);
  }
  file.value = "";
}

fill(find("#game"), picker.element);
fill(find("#link"), linkField("", _("Link to these house rules")));
draw();
find("#house-rules").hidden = false;
title.addEventListener("input", () => {
  typed = title.value.trim();
  picker.rename(typed);
  drawLinks();
});
find("#keep").addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = title.value.trim();
  await picker.settled();
  typed = "";
  keep({ ...picker.choice(), title: name });
});
find("#open-file").addEventListener("click", () => file.click());
file.addEventListener("change", openFile);
