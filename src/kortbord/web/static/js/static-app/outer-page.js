/**
 * The static app's own page. It outlives the pages in its frame, so Python starts only once.
 * @import { Words } from "./notices.js"
 */

import { pause } from "../pause.js";
import { Frame } from "./frame.js";
import { Notices } from "./notices.js";
import { Python } from "./python.js";

const LOCK = "kortbord";
const UPDATE_CHECK_MS = 60 * 60 * 1000;
const QUIET_MS = 300;
const TAKE_OVER_MS = 5000;
const AFTER_RESTART = "kortbord-notice";

/** @param {Words} words */
export async function run(words) {
  const notices = new Notices(words);
  const registration = await navigator.serviceWorker.ready;
  const python = new Python(new URL("./", document.baseURI).href, notices);
  const frame = new Frame(python, words.language, restart);
  let isElsewhere = false;

  /** @param {string} [notice] What to say afterwards. */
  function restart(notice) {
    if (notice) sessionStorage.setItem(AFTER_RESTART, notice);
    python.stop();
    location.reload();
  }

  function stop() {
    frame.close();
    python.stop();
  }

  async function update() {
    stop();
    await makeWay(registration, notices);
    if (!isElsewhere) restart();
  }

  navigator.serviceWorker.oncontrollerchange = () => restart();
  watchForUpdates(registration, () => notices.offer("updated", "restart", update));

  // The tab opened last plays. One in the background may be frozen, and could not serve it.
  const forever = () => new Promise(() => {});
  navigator.locks.request(LOCK, { steal: true }, forever).catch(() => {
    isElsewhere = true;
    navigator.serviceWorker.oncontrollerchange = null;
    stop();
    notices.insist("elsewhere", "playHere", restart);
  });

  if (registration.waiting) await makeWay(registration, notices);
  if (isElsewhere) return;

  python.start().catch((error) => {
    notices.insist(error.failure ?? "crashed", "retry", restart);
    addEventListener("online", () => restart());
    if (!error.failure) throw error;
  });
  frame.open();

  const pending = sessionStorage.getItem(AFTER_RESTART);
  sessionStorage.removeItem(AFTER_RESTART);
  if (pending) notices.tell(pending);
}

/**
 * Gives the waiting release a while to take over. Nothing may be fetched meanwhile: a request that
 * finds the old worker stopping starts it again, and Chromium then puts the update off.
 * @param {ServiceWorkerRegistration} registration
 * @param {Notices} notices
 */
async function makeWay(registration, notices) {
  notices.progress("starting");
  await pause(QUIET_MS);
  for (const worker of [registration.active, registration.waiting]) worker?.postMessage("update");
  await pause(TAKE_OVER_MS);
}

/**
 * A browser looks for a release at each start, but an app on a home screen may run for weeks.
 * @type {(registration: ServiceWorkerRegistration, onReady: () => void) => void}
 */
function watchForUpdates(registration, onReady) {
  const watch = () =>
    registration.installing?.addEventListener("statechange", () => {
      if (registration.waiting) onReady();
    });
  watch();
  registration.addEventListener("updatefound", watch);
  setInterval(() => registration.update().catch(() => {}), UPDATE_CHECK_MS);
}
