/** Runs on every page: applies the personal settings, and lets any button open them. */

import { openSettings } from "./widgets/settings-sheet.js";

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-open-settings]")) openSettings();
});
