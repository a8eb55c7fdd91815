/** Personal settings. They belong to this browser, and are mirrored on <html> for the CSS. */

import { store, stored } from "./memory.js";

/**
 * @typedef {object} Settings
 * @property {string} language The page's language code.
 * @property {"en" | "sv" | "da"} corners A K Q J, E K D Kn or E K D B.
 * @property {boolean} fourColour
 * @property {"system" | "light" | "dark"} theme
 * @property {boolean} reducedMotion
 * @property {"blue" | "red" | "green" | "plum"} cardBack
 * @property {boolean} largeCards
 * @property {boolean} markMelds Whether the melds in a rummy hand are marked.
 * @property {boolean} playForced Whether the only card that may go to a trick plays itself.
 * @property {boolean} sound
 * @property {string} name The name last typed.
 */

const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const CHIME_HERTZ = [659, 880];

const root = document.documentElement;
const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {AudioContext | undefined} */
let audio;

/** @returns {Settings} */
export function settings() {
  return {
    corners: root.lang === "sv" || root.lang === "da" ? root.lang : "en",
    fourColour: false,
    theme: "system",
    reducedMotion: false,
    cardBack: "blue",
    largeCards: false,
    markMelds: false,
    playForced: false,
    sound: false,
    name: "",
    ...chosen(),
    language: root.lang,
  };
}

/**
 * Stores and applies changes. A new language shows from the next page load.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  store("settings", { ...chosen(), ...changes });
  apply();
}

/** Whether the person asked for less motion, here or in their system. */
export function prefersReducedMotion() {
  return settings().reducedMotion || systemCalm.matches;
}

/** Plays two soft notes, if sound is on. */
export function playTurnSound() {
  const context = wakeAudio();
  if (!context) return;
  for (const [index, frequency] of CHIME_HERTZ.entries()) {
    const start = context.currentTime + index * 0.12;
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.16, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.04, 0.1);
    const note = new OscillatorNode(context, { frequency });
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}

/** Browsers let sound start only after a tap or a key, so each of those wakes it. */
function wakeAudio() {
  if (!settings().sound || navigator.userActivation?.hasBeenActive === false) return undefined;
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

/** @returns {Partial<Settings>} */
function chosen() {
  return stored("settings", {});
}

function apply() {
  const current = settings();
  root.dataset.theme = current.theme;
  root.dataset.corners = current.corners;
  root.dataset.cardBack = current.cardBack;
  root.toggleAttribute("data-large-cards", current.largeCards);
  root.toggleAttribute("data-four-colour", current.fourColour);
  root.toggleAttribute("data-reduced-motion", prefersReducedMotion());
  const { language } = chosen();
  if (language) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    document.cookie = `language=${language}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
  }
}

apply();
systemCalm.addEventListener("change", apply);
addEventListener("storage", ({ key }) => key?.endsWith(".settings") && apply());
addEventListener("click", wakeAudio);
addEventListener("keyup", wakeAudio);
