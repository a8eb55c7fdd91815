/** What Five Hundred adds to the score sheet and to a deal's result. */

import { bidFace } from "../../cards/bids.js";
import { h } from "../../dom.js";
import { _, formatList, formatNumber } from "../../i18n.js";
import { seatMark, seatName } from "../../table/parts/badge.js";
import { labelled } from "./sides.js";
import { withoutContract } from "./words.js";

/** @import { SheetStyle } from "../../table/types.js" */
/** @import { State } from "./types.js" */

/** @type {SheetStyle<State>} */
export const sheet = {
  sides: (state) => labelled(state, state.sides),

  dealNote({ contract, contractor, partner }, state) {
    if (contract === null || contractor === null) return _("No contract");
    const seats = partner === null ? [contractor] : [contractor, partner];
    const names = formatList(seats.map((seat) => seatName(state, seat)));
    return h(
      "span",
      { class: "deal-contract", title: names },
      seats.map((seat) => seatMark(state, seat)),
      h("span", { class: "visually-hidden" }, names),
      bidFace(contract, state.reference.says_nullo),
    );
  },

  resultNote: (state) => [noContractNote(state), fallNote(state)].filter(Boolean).join(" "),
};

/** @param {State} state */
function noContractNote({ view }) {
  const why = withoutContract(view);
  if (view.result === "passed_out") return _("{why}, so nobody scores.", { why });
  return view.result === "no_contract" && _("{why}, so each trick scores.", { why });
}

/**
 * A match can end with nobody at the target, which the totals alone do not explain.
 * @param {State} state
 */
function fallNote(state) {
  const { target, deals } = state.rules.options;
  const fallen = [...state.seats.keys()].filter((seat) => state.totals[seat] <= -target);
  if (!state.is_over || deals !== null || fallen.length === 0) return false;
  const names = formatList(fallen.map((seat) => seatName(state, seat)));
  return _("{names} fell to {limit}, which ends the match.", {
    names,
    limit: formatNumber(-target),
  });
}
