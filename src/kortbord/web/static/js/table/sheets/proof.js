/** The evidence that a deal was shuffled fairly, as far as this browser can check it. */

import { h, icon } from "../../dom.js";
import { _ } from "../../i18n.js";
import { openSheet } from "../../widgets/dialogs.js";
import { inspectProof } from "../shuffle.js";
import { recordLink } from "./links.js";
import { cannotReplay } from "./replay.js";

/** @import { FinishedDeal, MatchView } from "../types.js" */

/** @type {(match: MatchView, deal: FinishedDeal) => void} */
export function openProof(match, { proof }) {
  const title = _("Check the shuffle");
  if (!proof) {
    openSheet({ title, content: h("p", null, cannotReplay()) });
    return;
  }
  const { isPromiseKept, isMixedIn, isInOrder } = inspectProof(match.client.id, proof);
  const content = [
    h(
      "p",
      null,
      _(
        "The server locked in a secret before the deal, and the players' browsers then added randomness. The two together fixed the order of the cards, so nobody could choose it.",
      ),
    ),
    h("ul", { class: "findings" }, promise(isPromiseKept), ownShare(isMixedIn), order(isInOrder)),
    h(
      "details",
      { class: "proof-values" },
      h("summary", null, _("Check it yourself")),
      h("p", null, _("Download the record and run “kortbord replay” on it, on any computer.")),
      h(
        "dl",
        null,
        values(_("Commitment (SHA-256 of the secret)"), [proof.commitment]),
        values(_("The server's secret"), [proof.secret]),
        values(_("The players' randomness"), proof.contributions),
        values(_("The cards as dealt, a hand at a time"), [proof.cards.join(" ")]),
      ),
    ),
  ];
  openSheet({ title, content, actions: recordLink(match) });
}

/** @param {boolean} isKept */
function promise(isKept) {
  return isKept
    ? finding("check", _("This browser has checked that the secret matches the commitment."))
    : finding("warning", _("The secret does not match the commitment."));
}

/** @param {boolean | null} isMixedIn */
function ownShare(isMixedIn) {
  if (isMixedIn === null) {
    return finding(
      "info",
      _("This browser did not see that commitment before the deal, and added no randomness."),
    );
  }
  return isMixedIn
    ? finding(
        "check",
        _("This browser saw the commitment before the deal, and its randomness was used."),
      )
    : finding(
        "warning",
        _(
          "This browser's randomness was not used. It may have come too late, or after that of another browser of yours.",
        ),
      );
}

/** @param {boolean} isInOrder */
function order(isInOrder) {
  return isInOrder
    ? finding(
        "check",
        _("This browser has repeated the shuffle, and got the cards as they were dealt."),
      )
    : finding("warning", _("The cards were not dealt in that order."));
}

/** @type {(picture: string, text: string) => HTMLElement} */
function finding(picture, text) {
  return h("li", { class: picture }, icon(picture), text);
}

/** @type {(label: string, texts: string[]) => HTMLElement[] | null} */
function values(label, texts) {
  if (texts.length === 0) return null;
  return [h("dt", null, label), ...texts.map((text) => h("dd", null, h("code", null, text)))];
}
