/** The sheet of personal settings. */

import { allowNotifications, canNotify } from "../device/notifications.js";
import { changeSettings, settings } from "../device/settings.js";
import { playSound } from "../device/sounds.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { backupSection } from "../static-app/backup.js";
import { hasServer } from "../transport/host.js";
import { segmented, swatches, toggle } from "./controls.js";
import { openSheet, toast } from "./dialogs.js";

/** @import { Settings } from "../device/settings.js" */

const LANGUAGES = [
  { value: "en", label: "English", lang: "en" },
  { value: "sv", label: "Svenska", lang: "sv" },
  { value: "da", label: "Dansk", lang: "da" },
];

const CORNERS = /** @type {const} */ ([
  { value: "en", label: "A K Q J" },
  { value: "sv", label: "E K D Kn" },
  { value: "da", label: "E K D B" },
]);

const THEMES = /** @type {const} */ ([
  { value: "system", label: _("Automatic") },
  { value: "light", label: _("Light") },
  { value: "dark", label: _("Dark") },
]);

const FELTS = /** @type {const} */ ([
  { value: "green", label: _("Green") },
  { value: "blue", label: _("Blue") },
  { value: "red", label: _("Red") },
  { value: "slate", label: _("Grey") },
]);

const BACKS = /** @type {const} */ ([
  { value: "blue", label: _("Blue") },
  { value: "red", label: _("Red") },
  { value: "green", label: _("Green") },
  { value: "plum", label: _("Purple") },
]);

export function openSettings() {
  const current = settings();
  const content = [
    segmented({
      label: _("Language"),
      choices: LANGUAGES,
      value: current.language,
      onChange: switchLanguage,
    }),
    segmented({
      label: _("Theme"),
      choices: THEMES,
      value: current.theme,
      onChange: (theme) => changeSettings({ theme }),
    }),
    swatches({
      label: _("Felt"),
      choices: FELTS.map((felt) => ({
        ...felt,
        picture: h("span", { class: "felt", "data-felt": felt.value }),
      })),
      value: current.felt,
      onChange: (felt) => changeSettings({ felt }),
    }),
    settingSwitch("reducedMotion", _("Reduce motion"), _("Cards jump instead of gliding.")),
    h("h3", { class: "chapter" }, _("Cards")),
    swatches({
      label: _("Backs"),
      choices: BACKS.map((back) => ({
        ...back,
        picture: h(
          "span",
          { "data-card-back": back.value },
          document.createElement("playing-card"),
        ),
      })),
      value: current.cardBack,
      onChange: (cardBack) => changeSettings({ cardBack }),
    }),
    segmented({
      label: _("Corner letters"),
      choices: CORNERS,
      value: current.corners,
      onChange: (corners) => changeSettings({ corners }),
    }),
    settingSwitch("fourColour", _("Four-colour pack"), _("Each suit has its own colour.")),
    settingSwitch("largeCards", _("Large cards")),
    h("h3", { class: "chapter" }, _("Sound and signals")),
    toggle({ label: _("Sounds"), checked: !current.muted, onChange: switchSounds }),
    toggle({ label: _("Sound on my turn"), checked: current.sound, onChange: switchTurnSound }),
    "vibrate" in navigator && settingSwitch("vibrate", _("Buzz on my turn")),
    canNotify && notifySwitch(),
    hasServer && muteTalkSwitch(),
    h("h3", { class: "chapter" }, _("Help in play")),
    settingSwitch(
      "markMelds",
      _("Mark melds"),
      _("In rummy, cards in your hand that make a meld are marked."),
    ),
    settingSwitch(
      "playForced",
      _("Play forced cards"),
      _("In Five Hundred, the only card that you may play is played for you."),
    ),
    settingSwitch(
      "countFirst",
      _("Let me count first"),
      _("In the children's game, you count your own points before they are shown."),
    ),
    !hasServer && backupSection(),
  ];
  openSheet({ title: _("Settings"), content });
}

/** @param {string} language */
function switchLanguage(language) {
  changeSettings({ language });
  // A language in the address would overrule the setting.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  location.reload();
}

export function muteTalkSwitch() {
  return settingSwitch("talkMuted", _("Mute talk"), _("You see nothing that the others say."));
}

/** @param {boolean} isOn */
export function switchSounds(isOn) {
  changeSettings({ muted: !isOn });
  playSound("card");
}

/** @param {boolean} sound */
function switchTurnSound(sound) {
  changeSettings({ sound });
  if (sound) playSound("turn");
}

/** @type {(name: keyof Settings, label: string, help?: string) => HTMLElement} */
function settingSwitch(name, label, help) {
  const checked = settings()[name] === true;
  return toggle({ label, help, checked, onChange: (isOn) => changeSettings({ [name]: isOn }) });
}

function notifySwitch() {
  /** @param {boolean} isWanted */
  async function onChange(isWanted) {
    const notify = isWanted && (await allowNotifications());
    changeSettings({ notify });
    if (notify === isWanted) return;
    control.replaceWith(notifySwitch());
    toast(_("This browser does not allow notifications from this site."), { kind: "error" });
  }

  const label = _("Notify me of my turn");
  const help = _("While the table is open in a tab that you are not looking at.");
  const control = toggle({ label, help, checked: settings().notify, onChange });
  return control;
}
