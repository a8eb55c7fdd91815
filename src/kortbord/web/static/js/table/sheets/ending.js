/** How a match ended: who won, the race to it, the tally of rematches, and a result to share. */

import { h, icon } from "../../dom.js";
import { _, formatList, formatNumber } from "../../i18n.js";
import { drawRace } from "../../widgets/race-chart.js";
import { shareText } from "../../widgets/share.js";
import { seatName, seatPortrait } from "../parts/badge.js";
import { untouched } from "../parts/patch.js";
import { actionButton } from "../parts/press.js";
import { sidesOf } from "./score-sheet.js";

/** @import { MatchView, State } from "../types.js" */

const CONFETTI = 24;

/**
 * Who won the match, in a sentence.
 * @type {(state: State, reader?: number | null) => string}
 */
export function verdict(state, reader = state.device ? null : state.seat) {
  const { winners } = state;
  const names = namesOf(state, winners);
  if (winners.length > 1) return _("{names} win!", { names });
  return winners[0] === reader ? _("You win!") : _("{name} wins!", { name: names });
}

/** @type {(state: State, seats: number[]) => string} */
function namesOf(state, seats) {
  return formatList(seats.map((seat) => seatName(state, seat)));
}

/** @param {State} state */
export function winnerBanner(state) {
  const confetti = Array.from({ length: CONFETTI }, (_none, n) =>
    h("i", { "data-seat": n % 7, style: { "--across": (n * 37) % 100, "--wait": (n * 7) % 10 } }),
  );
  const faces = state.winners.map((seat) => seatPortrait(state, seat));
  return h(
    "div",
    { class: "winner felt" },
    confetti,
    h("div", { class: "winner-faces" }, icon("crown"), faces),
    h("p", null, verdict(state)),
  );
}

/** @param {MatchView} match */
export function drawEnding(match) {
  const run = () => shareText(resultInWords(match));
  const share = { key: "share", icon: "share", label: _("Share the result"), run };
  return [winnerBanner(match.state), tally(match), raceChart(match), actionButton(share)];
}

/** @param {MatchView} match */
export function raceChart(match) {
  const { sheet } = match.state;
  const sides = sidesOf(match);
  const race = {
    names: sides.map(({ label }) => label),
    rows: sheet.map(({ totals }) => sides.map(({ seats: [seat] }) => totals[seat])),
    goal: match.family.finishLine?.(match.state) ?? null,
    fewestDeals: 1,
  };
  const frame = untouched(h("div", { class: "chart" }), "race");
  new ResizeObserver(() => frame.isConnected && drawRace(frame, race)).observe(frame);
  return frame;
}

/** @param {MatchView} match */
function tally(match) {
  const { wins, match_number } = match.state;
  if (match_number === 0) return null;
  const counts = sidesOf(match).map(({ label, seats: [seat] }) =>
    h("li", null, h("b", null, wins[seat]), h("span", null, label)),
  );
  return [h("h3", null, _("Matches won")), h("ul", { class: "tally" }, counts)];
}

/**
 * For a reader who was not at the table, and to whom "We" and "They" would say nothing.
 * @param {MatchView} match
 */
function resultInWords({ state }) {
  const order = state.lowest_wins ? 1 : -1;
  const lines = state.sides
    .map((seats) => ({ label: namesOf(state, seats), total: state.totals[seats[0]] }))
    .sort((a, b) => order * (a.total - b.total))
    .map(({ label, total }) => `${label}: ${formatNumber(total)}`);
  return [`🏆 ${state.title}: ${verdict(state, null)}`, ...lines].join("\n");
}
