/** What the table does beyond the screen: sounds, a buzz, a notification, and staying awake. */

import { notify, withdrawNotification } from "../device/notifications.js";
import { settings } from "../device/settings.js";
import { playSound, wakeAudio } from "../device/sounds.js";
import { _ } from "../i18n.js";
import { isSameDeal, newEntries } from "./playback.js";
import { isMyTurn } from "./screens/prompt.js";

/** @import { Shell, State } from "./types.js" */

const BUZZ_MS = [60, 50, 60];
/** A table where nothing has happened for this long lets the screen sleep. */
const AWAKE_MS = 10 * 60_000;

/** @type {Record<string, "draw" | "knock" | null>} Moves that do not sound like a card put down. */
const VERB_SOUNDS = {
  draw: "draw",
  take: "draw",
  peek: "draw",
  knock: "knock",
  bid: "knock",
  pass: null,
  skip: null,
  stop: null,
};

/** @param {Shell} shell */
export function giveSignals(shell) {
  /** @type {State | null} */
  let previous = null;
  let wasAwaited = false;
  // On "draw", so that a card sounds as it sets off and not once it has landed.
  shell.addEventListener("draw", () => {
    const sound = previous && shell.state.view && soundOf(shell, previous);
    if (sound) playSound(sound);
    const isAwaited = isMyTurn(shell.state) || shell.due !== null;
    if (isAwaited && !wasAwaited && previous) callToTable(shell, _("Your turn"));
    [previous, wasAwaited] = [shell.state, isAwaited];
  });
  for (const gesture of ["click", "keyup"]) addEventListener(gesture, wakeAudio);
  document.addEventListener("visibilitychange", () => document.hidden || withdrawNotification());
  keepAwake(shell);
}

/**
 * Gets the player's attention, in the ways that they have asked for.
 * @type {(shell: Shell, reason: string) => void}
 */
export function callToTable({ state }, reason) {
  const { sound, vibrate, notify: mayNotify } = settings();
  if (sound) playSound("turn");
  if (vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  if (mayNotify && document.hidden) notify(reason, state.title);
}

/** @type {(shell: Shell, previous: State) => Parameters<typeof playSound>[0] | null} */
function soundOf({ state, family, ownSeats }, previous) {
  if (!isSameDeal(previous, state)) return "deal";
  if (state.result && !previous.result) {
    return state.winners.some((seat) => ownSeats.includes(seat)) ? "win" : "dealOver";
  }
  const entry = newEntries(previous, state).at(-1);
  if (!entry) return null;
  const [verb] = entry.move.split(" ");
  return family.soundOf?.(entry, state) ?? (verb in VERB_SOUNDS ? VERB_SOUNDS[verb] : "card");
}

/**
 * Keeps the screen on while a match is under way. Browsers drop the lock when the tab is hidden.
 * @param {Shell} shell
 */
function keepAwake(shell) {
  /** @type {Promise<WakeLockSentinel | null>} */
  let lock = Promise.resolve(null);
  let timer = 0;

  /** @param {boolean} isWanted */
  function hold(isWanted) {
    lock = lock.then(async (held) => {
      if (isWanted && held?.released === false) return held;
      await held?.release();
      if (!isWanted) return null;
      // A phone that is saving its battery refuses.
      if ("wakeLock" in navigator) return navigator.wakeLock.request("screen").catch(() => null);
      return null;
    });
  }

  function renew() {
    clearTimeout(timer);
    timer = setTimeout(() => hold(false), AWAKE_MS);
    hold(Boolean(shell.state?.view) && !shell.state.is_over && !document.hidden);
  }

  shell.addEventListener("state", renew);
  document.addEventListener("visibilitychange", renew);
}
