/** Questions and news that wait at the top of the screen without stopping play. */

import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { keepOnTop } from "../../widgets/dialogs.js";
import { patch } from "../parts/patch.js";
import { actionButton } from "../parts/press.js";
import { openMatch, pastVerdict } from "../sheets/matches.js";

/** @import { Action, Shell, State } from "../types.js" */

/** @param {Shell} shell */
export function drawBanners(shell) {
  const { claim, trouble } = shell.state;
  const cannotSave = _("The game cannot be saved just now. It goes on as soon as it can.");
  const banners = [
    claimBanners(shell),
    trouble && banner("trouble", cannotSave, []),
    claim && shell.isWatching && ownClaimBanner(shell, claim),
    standInBanner(shell),
    missedEndingBanner(shell),
  ];
  return h("div", { class: "banners", "data-key": "banners", "aria-live": "polite" }, banners);
}

/**
 * Repeats the requests for seats in whichever sheet is open, where they would otherwise be hidden.
 * @param {Shell} shell
 */
export function pinClaims(shell) {
  const pinned = h("div", { class: "pinned", "aria-live": "polite" });
  keepOnTop(pinned);
  shell.addEventListener("draw", () => patch(pinned, claimBanners(shell)));
}

/** @type {(shell: Shell, seat: number) => Action} */
export function handBack(shell, seat) {
  const run = () => shell.change("DELETE", `/seats/${seat}/stand-in`);
  return { key: "back", label: _("I am back"), run };
}

/** @type {(shell: Shell) => Action} */
export function cancelClaim(shell) {
  const run = () => shell.letGo("DELETE", "/claims");
  return { key: "cancel-claim", label: _("Cancel the request"), run };
}

/** @param {Shell} shell */
function claimBanners(shell) {
  return shell.state.claims.map(({ id, seat, name, code }) => {
    /** @param {boolean} approve */
    const answer = (approve) => shell.change("POST", `/claims/${id}`, { approve });
    const values = { name: name ?? shell.nameOf(seat), bot: shell.nameOf(seat), code };
    const text = name
      ? _("{name} asks to join, in place of {bot}. Their screen shows {code}.", values)
      : _(
          "Someone in another browser asks to play as {name}, and to see those cards. Allow it only if you know whose screen shows {code}.",
          values,
        );
    return banner(id, text, [
      { key: "decline", label: _("Decline"), run: () => answer(false) },
      { key: "approve", label: _("Allow"), tone: "primary", run: () => answer(true) },
    ]);
  });
}

/** @type {(shell: Shell, claim: NonNullable<State["claim"]>) => HTMLElement} */
function ownClaimBanner(shell, { code }) {
  return banner("asking", `${_("Waiting for an answer")} · ${code}`, [cancelClaim(shell)]);
}

/** @param {Shell} shell */
function standInBanner(shell) {
  const seat = shell.ownSeats.find((own) => shell.state.seats[own].stand_in);
  if (seat === undefined) return null;
  const back = { ...handBack(shell, seat), tone: /** @type {const} */ ("primary") };
  return banner("stand-in", _("A bot is playing for you."), [back]);
}

/** @param {Shell} shell */
function missedEndingBanner(shell) {
  const { missed_ending, last_match: match } = shell.state;
  if (!missed_ending || !match || shell.recall("ending-seen") === match.number) return null;
  const run = () => {
    shell.remember("ending-seen", match.number);
    shell.redraw();
    openMatch(shell, match);
  };
  const text = `${_("The last match ended while you were away.")} ${pastVerdict(match)}`;
  return banner("missed", text, [{ key: "last-match", label: _("Show"), run }]);
}

/** @type {(key: string, text: string, actions: Action[]) => HTMLElement} */
function banner(key, text, actions) {
  const buttons = actions.map((action) =>
    actionButton(action, `button small ${action.tone ?? ""}`),
  );
  return h(
    "div",
    { class: "banner paper", "data-key": key },
    h("p", null, text),
    h("div", { class: "row" }, buttons),
  );
}
