/** The matches that this table played before its latest rematch. */

import { h } from "../../dom.js";
import { _, formatDate, formatList } from "../../i18n.js";
import { openSheet, showRefusal } from "../../widgets/dialogs.js";
import { actionButton } from "../parts/press.js";
import { raceChart } from "./ending.js";
import { lookBack } from "./look-back.js";
import { drawScoreSheet } from "./score-sheet.js";

/** @import { MatchView, PastMatch, Shell } from "../types.js" */

/** @param {Shell} shell */
export async function openMatches(shell) {
  /** @type {import("../../wire.js").Matches | void} */
  const answer = await shell.client.send("GET", "/matches").catch(showRefusal);
  if (!answer) return;
  const rows = answer.matches.toReversed().map((match) => {
    const label = [titleOf(match), match.ended_at && formatDate(new Date(1000 * match.ended_at))];
    const action = {
      key: `match-${match.number}`,
      label: label.filter(Boolean).join(" · "),
      detail: pastVerdict(match),
      run: () => openMatch(shell, match),
    };
    return h("li", null, actionButton(action, "list-item"));
  });
  openSheet({ title: _("Earlier matches"), content: h("ul", { class: "list matches" }, rows) });
}

/** @type {(shell: Shell, past: PastMatch) => void} */
export function openMatch(shell, past) {
  const match = viewOf(shell, past);
  const content = [
    h("p", null, pastVerdict(past)),
    raceChart(match),
    drawScoreSheet(match),
    lookBack(match),
  ];
  openSheet({ title: titleOf(past), content, wide: match.state.sides.length > 5 });
}

/** @param {PastMatch} match */
export function pastVerdict({ names, winners }) {
  return `${_("{names} won", { names: formatList(winners.map((seat) => names[seat] ?? "")) })}.`;
}

/** @param {PastMatch} match */
function titleOf({ number }) {
  return _("Match {number}", { number: number + 1 });
}

/** @type {(shell: Shell, past: PastMatch) => MatchView} */
function viewOf(shell, { number, names, totals, winners, sheet, contracts }) {
  const { state, family, client } = shell;
  const seats = state.seats.map((seat, index) => ({ ...seat, name: names[index] }));
  const result = { totals, winners, sheet, contracts };
  return {
    family,
    client,
    state: { ...state, ...result, seats, match_number: number, is_over: true },
    chooseOwnSeat: (title) => shell.chooseOwnSeat(title),
    route(path, seat) {
      const route = shell.route(path, seat);
      return `${route}${route.includes("?") ? "&" : "?"}match=${number}`;
    },
  };
}
