/** The sheet of personal settings. */

import { segmented, toggle } from "./controls.js";
import { openSheet } from "./dialogs.js";
import { _ } from "./i18n.js";
import { changeSettings, playTurnSound, settings } from "./settings.js";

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
    segmented({
      label: _("Corner letters"),
      choices: CORNERS,
      value: current.corners,
      onChange: (corners) => changeSettings({ corners }),
    }),
    toggle({
      label: _("Four-colour pack"),
      help: _("Each suit has its own colour."),
      checked: current.fourColour,
      onChange: (fourColour) => changeSettings({ fourColour }),
    }),
    toggle({
      label: _("Reduce motion"),
      help: _("Cards jump instead of gliding."),
      checked: current.reducedMotion,
      onChange: (reducedMotion) => changeSettings({ reducedMotion }),
    }),
    toggle({ label: _("Sound on my turn"), checked: current.sound, onChange: switchSound }),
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

/** @param {boolean} sound */
function switchSound(sound) {
  changeSettings({ sound });
  playTurnSound();
}
