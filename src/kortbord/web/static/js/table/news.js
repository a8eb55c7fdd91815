/** Tells of what happens by other means than the cards: speech, toasts and the tab's title. */

import { _ } from "../i18n.js";
import { announce, toast } from "../widgets/dialogs.js";
import { newEntries } from "./playback.js";
import { isMyTurn } from "./screens/prompt.js";

/** @import { Shell, State } from "./types.js" */

/** After a long gap, a screen reader gets only the latest few moves. The log has them all. */
const MOST_MOVES_SPOKEN = 5;

/** @param {Shell} shell */
export function reportNews(shell) {
  const title = document.title;
  /** @type {State | null} */
  let previous = null;
  let lastStatus = "";

  shell.addEventListener("state", () => {
    const { state } = shell;
    for (const entry of newEntries(previous, state).slice(-MOST_MOVES_SPOKEN)) {
      announce(shell.family.describe(entry, state));
    }
    const isMine = isMyTurn(state);
    const status = (isMine && shell.root.querySelector(".status")?.textContent) || "";
    if (status && status !== lastStatus) announce(status);
    if (previous) showNotices(previous, state);
    document.title = isMine ? `● ${_("Your turn")} · ${title}` : title;
    [previous, lastStatus] = [state, status];
  });
}

/** @type {(previous: State, state: State) => void} */
function showNotices(previous, state) {
  const seen = previous.notices.at(-1)?.id ?? -1;
  const fresh = state.notices.filter(({ id }) => id > seen).map(({ text }) => text);
  if (previous.claim?.name === null && state.seat !== null) toast(_("You have your seat back."));
  else if (fresh.length > 0) toast(fresh.join(" "));
}
