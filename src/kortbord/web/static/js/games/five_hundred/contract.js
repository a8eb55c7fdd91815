/** The contract, and how far each side has come. */

import { bidFace, readBid } from "../../cards/bids.js";
import { cardElement } from "../../cards/card.js";
import { openSheet } from "../../dialogs.js";
import { h } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";
import { pressable } from "../../table/parts/press.js";
import { auctionList, bidValue } from "./auction.js";
import { sides } from "./sides.js";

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
  if (contract === null || contractor === null) return h("strong", null, _("All passed"));
  return [
    h("strong", { class: "paper" }, bidFace(contract)),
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
 * Tricks by side. The contractor's side shows how many it needs, with a pip for each.
 * @param {State} state
 */
export function drawTricksTaken(state) {
  const { tricks, contract, contractor } = state.view;
  const tallies = sides(state).map(({ label, seats }) => {
    const taken = seats.reduce((sum, seat) => sum + tricks[seat], 0);
    const needed =
      contractor !== null && seats.includes(contractor)
        ? readBid(contract ?? "")?.tricks
        : undefined;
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
  return h("div", { class: "tallies", "data-key": "tallies" }, tallies);
}
