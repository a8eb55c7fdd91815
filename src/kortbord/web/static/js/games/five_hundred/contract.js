/** The contract, and how far each side has come. */

import { bidFace, readBid } from "../../cards/bids.js";
import { cardElement } from "../../cards/card.js";
import { h } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";
import { pressable } from "../../table/parts/press.js";
import { openSheet } from "../../widgets/dialogs.js";
import { auctionList, bidValue } from "./auction.js";
import { drawCalledCard } from "./partner.js";
import { callsPartners, labelled } from "./sides.js";
import { withoutContract } from "./words.js";

/** @import { State } from "./types.js" */

/**
 * Pressing it shows the auction again, and to the contractor what was buried.
 * @param {State} state
 */
export function drawContract(state) {
  const button = h(
    "button",
    { type: "button", class: "contract", "aria-haspopup": "dialog" },
    h("span", { class: "felt-label" }, _("Contract")),
    contractFacts(state),
  );
  return pressable(button, { key: "contract", onPress: () => showAuction(state) });
}

/** @param {State} state */
export function contractFacts(state) {
  const { contract, contractor } = state.view;
  if (contract === null || contractor === null)
    return h("strong", null, withoutContract(state.view));
  return [
    h("strong", { class: "paper" }, bidFace(contract, state.rules.reference.says_nullo)),
    h(
      "span",
      { class: "contract-holder" },
      h("span", null, seatName(state, contractor)),
      h("span", null, ` · ${bidValue(state, contract)}`),
    ),
  ];
}

/** @param {State} state */
function showAuction(state) {
  const { buried } = state.view;
  const burial = buried.length > 0 && [
    h("h3", null, _("You buried")),
    h("div", { class: "card-row" }, buried.map(cardElement)),
  ];
  openSheet({
    title: _("The auction"),
    content: h("div", { class: "stack" }, auctionList(state), burial),
  });
}

/**
 * Tricks by team. The contractor's shows how many it needs, with a pip for each. Among five it is
 * the only one, and counts the partner's tricks once the player knows who that is.
 * @param {State} state
 */
export function drawTricksTaken(state) {
  const { tricks, contract, contractor } = state.view;
  /** @param {number[]} seats */
  const holdsContract = (seats) => contractor !== null && seats.includes(contractor);
  const teams = labelled(state, state.view.teams).filter(
    ({ seats }) => holdsContract(seats) || !callsPartners(state),
  );
  const tallies = teams.map(({ label, seats }) => {
    const taken = seats.reduce((sum, seat) => sum + tricks[seat], 0);
    const needed = holdsContract(seats) ? readBid(contract ?? "")?.tricks : undefined;
    const inWords = needed
      ? ngettext("{taken} of {n} trick", "{taken} of {n} tricks", needed, { taken })
      : ngettext("{n} trick", "{n} tricks", taken);
    const pips = Array.from({ length: Math.max(taken, needed ?? 0) }, (_unused, index) =>
      h("i", { class: index < taken && "is-taken" }),
    );
    return h(
      "div",
      { class: "tally" },
      h("span", { class: "tally-side" }, label),
      h("strong", null, inWords),
      h("span", { class: "tally-pips", "aria-hidden": true }, pips),
    );
  });
  return h("div", { class: "tallies", "data-key": "tallies" }, tallies, drawCalledCard(state));
}
