/** What Five Hundred adds to the score sheet and to a deal's result. */

import { bidFace } from "../../cards/bids.js";
import { h } from "../../dom.js";
import { _, formatList } from "../../i18n.js";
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
      bidFace(contract, state.rules.reference.says_nullo),
    );
  },

  resultNote({ view }) {
    const why = withoutContract(view);
    if (view.result === "passed_out") return _("{why}, so nobody scores.", { why });
    return view.result === "no_contract" ? _("{why}, so each trick scores.", { why }) : null;
  },
};
