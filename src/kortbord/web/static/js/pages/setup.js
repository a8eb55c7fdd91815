/** The page where a host sets up a table. */

import { clubChoice } from "../club/counting.js";
import { chipsFor, isSameName, nameChips } from "../club/name-chips.js";
import { store, stored } from "../device/memory.js";
import { fill, find } from "../dom.js";
import { _ } from "../i18n.js";
import { choiceFromQuery } from "../rules/choice.js";
import { linkWithRules } from "../rules/link.js";
import { rulesPicker } from "../rules/picker.js";
import { field } from "../widgets/controls.js";
import { tableSettings, USUAL_SETTINGS } from "../widgets/table-settings.js";
import { NAME_LENGTH, nameInput, ownPortraitChoice, sitDown } from "./new-table.js";
import { seating } from "./seating.js";

const name = nameInput({ required: true, pattern: ".*\\S.*" });
const seats = seating();
/** @type {string[]} */
let members = [];
const ownName = chipsFor(name);
const sharers = nameChips(_("Tap those who share this device"), {
  isChosen: seats.isOnDevice,
  onTap: seats.toggleOnDevice,
});
const picker = await rulesPicker({
  choice: choiceFromQuery(location.search) ?? stored("last-rules", null),
  onChange: follow,
  players: () => seats.seats().length,
});
const counting = clubChoice((names) => {
  members = names;
  ownName.offer(members);
  offerSharers();
  keepInAddress();
});
const settings = { ...USUAL_SETTINGS };
let game = "";

/** Fits the rest of the form, and the address, to the chosen rules. */
function follow() {
  const { name: preset, usual_players, family, options } = picker.preset();
  seats.fit(picker.description().players, preset === game ? seats.seats().length : usual_players);
  game = preset;
  const rules = { family, options: { ...options, ...picker.choice().options } };
  const controls = tableSettings(settings, rules, (changes) => Object.assign(settings, changes));
  fill(find("#table-settings"), controls);
  keepInAddress();
}

function keepInAddress() {
  const club = counting.club() ? `&club=${counting.club()}` : "";
  history.replaceState(history.state, "", linkWithRules(location.pathname, picker.choice()) + club);
}

function offerSharers() {
  sharers.offer(members.filter((member) => !isSameName(member, name.value)));
}

follow();
fill(find("#game"), picker.element);
fill(
  find("#seats"),
  counting.element,
  ownName.element,
  field(_("Your name"), name, _("At most {n} characters.", { n: NAME_LENGTH })),
  ownPortraitChoice(),
  sharers.element,
  seats.element,
);
name.addEventListener("input", offerSharers);
for (const type of ["input", "change", "click"]) seats.element.addEventListener(type, sharers.mark);
find("#setup").hidden = false;
find("#setup").addEventListener("submit", async (event) => {
  event.preventDefault();
  await picker.settled();
  store("last-rules", picker.choice());
  const table = { ...picker.choice(), name: name.value.trim(), seats: seats.seats(), settings };
  sitDown(find("#create"), { ...table, club: counting.club() });
});
