/** A player's costliest decisions in a finished deal, one at a time. */

import { fill, h, icon } from "../../dom.js";
import { _, formatNumber } from "../../i18n.js";
import { Refusal } from "../../transport/api.js";
import { openSheet } from "../../widgets/dialogs.js";
import { patch } from "../parts/patch.js";
import { withProgress } from "../progress.js";
import { createPager, stateAt } from "./replay.js";

/** @import { FinishedDeal, MatchView } from "../types.js" */
/** @import { MistakeAnswer, Review } from "../../wire.js" */

/** @type {(match: MatchView, deal: FinishedDeal) => Promise<void>} */
export async function openReview(match, deal) {
  const seat = await match.chooseOwnSeat(_("Whose play?"));
  if (seat === undefined) return;
  const working = _("Going through your decisions…");
  const summary = h("p", { class: "is-working", role: "status" }, working);
  const body = h("div", { class: "live-sheet review" }, summary);
  openSheet({ title: _("Review my play"), content: body, wide: true });
  try {
    /** @type {Review} */
    const { mistakes } = await withProgress(
      match.client.send("GET", match.route(`/deals/${deal.number}/review`, seat)),
      async () => (await match.client.send("GET", match.route("/queue", seat))).review,
      (place) => fill(summary, place ?? working),
    );
    if (mistakes.length === 0) {
      fill(summary, icon("check"), " ", _("No decision was found that clearly cost you points."));
    } else {
      fill(summary, _("Judged only by what you could know then, though all cards are shown."));
      body.append(...mistakePages(match, deal, mistakes));
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(summary, error.message);
  } finally {
    summary.classList.remove("is-working");
  }
}

/** @type {(match: MatchView, deal: FinishedDeal, mistakes: MistakeAnswer[]) => HTMLElement[]} */
function mistakePages({ family, state }, deal, mistakes) {
  const finding = h("div", { class: "mistake", "aria-live": "polite" });
  const board = h("div", { class: "face-up felt" });
  const pager = createPager(mistakes.length, (page) => {
    const { index, played, better, points_lost, why } = mistakes[page];
    const then = stateAt(state, deal.steps, index);
    const points = formatNumber(Math.round(points_lost * 10) / 10);
    fill(
      finding,
      h(
        "dl",
        null,
        [h("dt", null, _("You chose")), h("dd", null, family.nameMove(played, then))],
        [h("dt", null, _("Better")), h("dd", null, h("b", null, family.nameMove(better, then)))],
        [h("dt", null, _("Points lost")), h("dd", null, _("about {points}", { points }))],
      ),
      h("p", { class: "muted" }, why),
    );
    patch(board, family.drawFaceUp(then, deal.steps[index].face_up));
  });
  pager.hidden = mistakes.length === 1;
  return [pager, finding, board];
}
