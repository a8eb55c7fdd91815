/** Where a pad begins: a game and the names, or a sheet to import. */

import { clubChoice } from "../club/counting.js";
import { nameChips } from "../club/name-chips.js";
import { store, stored } from "../device/memory.js";
import { fill, find } from "../dom.js";
import { _ } from "../i18n.js";
import { choiceFromQuery } from "../rules/choice.js";
import { rulesPicker } from "../rules/picker.js";
import { request } from "../transport/api.js";
import { goTo } from "../transport/host.js";
import { segmented, stepper } from "../widgets/controls.js";
import { submitOnce } from "../widgets/forms.js";
import { openImport } from "./import.js";
import { completeNames, isSeated, nameFields, toggleName } from "./name-fields.js";
import { showPastPads } from "./past-pads.js";

/** @import { RulesChoice } from "../rules/link.js" */
/** @import { Form } from "./state.js" */

const LAST_PAD = "last-pad";

if (!new URLSearchParams(location.search).has("club")) showPastPads(find("#past-pads"));

/** @type {{choice?: RulesChoice, names: string[]}} The same people often play again. */
const last = stored(LAST_PAD, { names: ["", ""] });
const picker = await rulesPicker({
  choice: choiceFromQuery(location.search) ?? last.choice,
  onChange: drawPlayers,
});
const file = find("#sheet-file", HTMLInputElement);
let names = [...last.names];
let hasPairs = false;
let counts = [2];
let turn = 0;
const members = nameChips(_("Tap those who play, in the order you sit"), {
  isChosen: (name) => isSeated(names, name),
  onTap(name) {
    names = toggleName(names, name, hasPairs ? null : counts);
    drawCount();
  },
});

fill(find("#game"), picker.element);
await drawPlayers();
const counting = clubChoice(offerMembers);
fill(find("#club"), counting.element, members.element);
find("#names").addEventListener("input", members.mark);
find("#new-pad").addEventListener("submit", submitOnce(find("#start"), find("#problem"), create));
find("#import").addEventListener("click", () => file.click());
file.addEventListener("change", async () => {
  await picker.settled();
  if (file.files?.length) openImport(file.files[0], picker.choice(), counting.club());
  file.value = "";
});
for (const part of [find("#new-pad"), find("#more-ways")]) part.hidden = false;
if (location.hash === "#import") find("#import").focus();

/**
 * Names that were left from the last pad stay only if they are members'.
 * @param {string[]} roster
 */
function offerMembers(roster) {
  const isStale = (/** @type {string} */ side) =>
    last.names.includes(side) && !roster.some((name) => isSeated([side], name));
  if (roster.length) names = names.map((side) => (isStale(side) ? "" : side));
  members.offer(roster);
  drawNames(names.length);
}

function arePairs() {
  return hasPairs && names.length === 2;
}

async function drawPlayers() {
  const mine = ++turn;
  const answer = await request("POST", "/api/referee", { body: picker.choice() }).catch(() => null);
  if (!answer || mine !== turn) return;
  ({ side_counts: counts, has_fixed_sides: hasPairs } = /** @type {Form} */ (answer.form));
  drawCount();
}

function drawCount() {
  const value = counts.findLast((count) => count <= names.length) ?? counts[0];
  const choices = counts.map((count) => ({ value: count, label: String(count) }));
  const count = hasPairs
    ? segmented({ label: _("Sides"), value, choices, onChange: drawNames })
    : stepper({
        label: _("Players"),
        value,
        min: counts[0],
        max: Math.max(...counts),
        onChange: drawNames,
      });
  fill(find("#count"), count);
  drawNames(value);
}

/** @param {number} count */
function drawNames(count) {
  names = Array.from({ length: count }, (_none, side) => names[side] ?? "");
  fill(find("#names"), nameFields(names, arePairs()));
  members.mark();
  find("#names-help").textContent =
    hasPairs && count < 5
      ? _("A side is one player, or partners written as “Ann & Bo”.")
      : _("In the order you sit, clockwise. The last one deals first.");
}

async function create() {
  await picker.settled();
  const choice = picker.choice();
  const body = { ...choice, names: completeNames(names, arePairs()), club: counting.club() };
  const { pad } = await request("POST", "/api/pads", { body });
  store(LAST_PAD, { choice, names });
  goTo(`/pads/${pad}`);
}
