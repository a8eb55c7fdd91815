/** Questions that wait at the top of the screen without stopping play. */

import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { actionButton } from "../parts/press.js";

/** @import { Action, Shell } from "../types.js" */

/** @param {Shell} shell */
export function drawBanners(shell) {
  const { claims, seat, seats } = shell.state;
  const banners = claims.map((claim) => claimBanner(shell, claim));
  if (seat !== null && seats[seat].stand_in) {
    const back = { ...handBack(shell, seat), tone: /** @type {const} */ ("primary") };
    banners.push(banner("stand-in", _("A bot is playing for you."), [back]));
  }
  return h("div", { class: "banners", "data-key": "banners", "aria-live": "polite" }, banners);
}

/** @type {(shell: Shell, seat: number) => Action} */
export function handBack(shell, seat) {
  const run = () => shell.change("DELETE", `/seats/${seat}/stand-in`);
  return { key: "back", label: _("I am back"), run };
}

/** @type {(shell: Shell, claim: {id: string, seat: number}) => HTMLElement} */
function claimBanner(shell, { id, seat }) {
  /** @param {boolean} approve */
  const answer = (approve) => shell.change("POST", `/claims/${id}`, { approve });
  const text = _(
    "Someone in another browser asks to play as {name}. Allow it only if you know who.",
    {
      name: shell.nameOf(seat),
    },
  );
  return banner(id, text, [
    { key: "decline", label: _("Decline"), run: () => answer(false) },
    { key: "approve", label: _("Allow"), tone: "primary", run: () => answer(true) },
  ]);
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
