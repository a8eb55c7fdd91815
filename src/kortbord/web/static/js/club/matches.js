/** A club's matches, and putting one right. */

import { seats } from "../device/memory.js";
import { h, icon } from "../dom.js";
import { _, formatNumber } from "../i18n.js";
import { sha256 } from "../table/sha256.js";
import { field, toggle } from "../widgets/controls.js";
import { showRefusal } from "../widgets/dialogs.js";
import { formSheet } from "../widgets/forms.js";
import { dateOf } from "./results.js";

/** @import { ClubMatchState, ClubSide } from "../wire.js" */
/** @import { ClubLink } from "./link.js" */

const RECENT_SECONDS = 6 * 60 * 60;

/** Whether the matches that have been put aside are unfolded. It outlasts a redrawing. */
let showsPaused = false;

/** @param {ClubLink} link */
export function playingMatches(link) {
  const since = Date.now() / 1000 - RECENT_SECONDS;
  const recent = link.club.playing.filter(({ at }) => at > since);
  const paused = link.club.playing.filter(({ at }) => at <= since);
  const folder = h(
    "details",
    { class: "more", open: showsPaused },
    h("summary", null, _("Unfinished matches: {n}", { n: paused.length })),
    matchList(link, paused, false),
  );
  folder.addEventListener("toggle", () => {
    showsPaused = folder.open;
  });
  return [
    recent.length > 0 && [h("h2", null, _("Being played now")), matchList(link, recent, false)],
    paused.length > 0 && folder,
  ];
}

/** @param {ClubLink} link */
export function pastMatches(link) {
  const { matches, match_count: count } = link.shown;
  if (count === 0) return h("p", { class: "muted" }, _("No matches of that game and year."));
  const onclick = () => link.showMore().catch(showRefusal);
  const more = { class: "button quiet no-print", "data-focus": "more", onclick };
  return [
    matchList(link, matches, true),
    count > matches.length && h("button", more, _("Show more")),
  ];
}

/** @type {(link: ClubLink, matches: ClubMatchState[], areOver: boolean) => HTMLElement} */
function matchList(link, matches, areOver) {
  const tables = new Map(seats.all().map(({ id }) => [sha256(id), `/t/${id}`]));
  const rows = matches.map((match) => {
    const { game, at, sides, is_left_out: isLeftOut } = match;
    const href = match.pad ? `/pads/${match.pad}` : tables.get(match.table_digest ?? "");
    const heading = h(
      "span",
      { class: "row" },
      h("b", null, game),
      h("small", null, dateOf(at)),
      isLeftOut && h("span", { class: "badge" }, _("Left out")),
    );
    const text = h(
      "span",
      { class: "grow" },
      heading,
      h("span", { class: "sides" }, sides.map(sideResult)),
    );
    const edit = {
      class: "icon-button no-print",
      "data-focus": match.match,
      "aria-label": _("Change {match}", { match: `${game}, ${dateOf(at)}` }),
      onclick: () => openMatch(link, match, areOver),
    };
    return h(
      "li",
      { class: [isLeftOut && "left-out"] },
      h(
        href ? "a" : "div",
        { class: "list-item", href },
        icon(match.pad ? "pad" : "devices"),
        text,
      ),
      h("button", edit, icon("edit")),
    );
  });
  return h("ul", { class: "list matches" }, rows);
}

/** @param {ClubSide} side */
function sideResult({ names, bots, total, has_won: hasWon }) {
  const players = [...names, ...bots.map((name) => _("{name} (bot)", { name }))].join(" & ");
  const mark = hasWon && [icon("trophy"), h("span", { class: "visually-hidden" }, _("Winner"))];
  return [
    h("span", { class: [hasWon && "won"] }, mark, ` ${players}\u00a0${formatNumber(total)}`),
    " ",
  ];
}

/** @type {(link: ClubLink, match: ClubMatchState, isOver: boolean) => void} */
function openMatch(link, match, isOver) {
  const played = new Date(1000 * match.at).toLocaleDateString("sv"); // Sweden writes ISO dates.
  const day = h("input", { type: "date", value: played, required: true, min: "1970-01-02" });
  let counts = !match.is_left_out;
  const counting = toggle({
    label: _("Counts for the club"),
    help: _("A match that is left out stays in the list, but not in the standings or the records."),
    checked: counts,
    onChange(isOn) {
      counts = isOn;
    },
  });
  formSheet({
    title: match.game,
    content: [
      h("p", { class: "sides" }, match.sides.map(sideResult)),
      isOver && field(_("Date"), day),
      counting,
    ],
    submit() {
      const body = { is_left_out: !counts, day: day.value === played ? null : day.value };
      return link.edit("PATCH", `/matches/${match.match}`, body, _("The match was changed."));
    },
  });
}
