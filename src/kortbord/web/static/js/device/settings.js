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
 * @property {boolean} countFirst Whether one counts one's own score in the children's game.
 * @property {"green" | "blue" | "red" | "slate"} felt
 * @property {boolean} muted No sound at all.
 * @property {boolean} sound A chime on one's turn.
 * @property {boolean} vibrate
 * @property {boolean} notify Whether a hidden tab tells of one's turn.
 * @property {boolean} talkMuted
 * @property {string | null} portrait
 * @property {string} name The name last typed.
 */

const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const root = document.documentElement;
const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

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
    countFirst: true,
    felt: "green",
    muted: false,
    sound: false,
    vibrate: false,
    notify: false,
    talkMuted: false,
    portrait: null,
    name: "",
    ...chosen(),
    language: root.lang,
  };
}

/**
 * Stores and applies changes, and fires "settings" on the window.
 * A new language shows from the next page load.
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

/** @returns {Partial<Settings>} */
function chosen() {
  return stored("settings", {});
}

function apply() {
  const current = settings();
  root.dataset.theme = current.theme;
  root.dataset.corners = current.corners;
  root.dataset.felt = current.felt;
  root.dataset.cardBack = current.cardBack;
  root.toggleAttribute("data-large-cards", current.largeCards);
  root.toggleAttribute("data-four-colour", current.fourColour);
  root.toggleAttribute("data-reduced-motion", prefersReducedMotion());
  const { language } = chosen();
  if (language) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    document.cookie = `language=${language}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
  }
  dispatchEvent(new Event("settings"));
}

apply();
systemCalm.addEventListener("change", apply);
addEventListener("storage", ({ key }) => key?.endsWith(".settings") && apply());
