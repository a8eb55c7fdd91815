/** Stepping through a finished deal with every card face up. */

import { glide } from "../../cards/motion.js";
import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { openSheet } from "../../widgets/dialogs.js";
import { patch } from "../parts/patch.js";
import { actionButton } from "../parts/press.js";

/** @import { FinishedDeal, MatchView, State } from "../types.js" */

/** @type {(match: MatchView, deal: FinishedDeal) => void} */
export function openReplay({ family, state }, { steps }) {
  if (steps.length === 0) {
    openSheet({ title: _("Step through"), content: h("p", null, cannotReplay()) });
    return;
  }
  const board = h("div", { class: "face-up felt" });
  const caption = h("p", { class: "replay-caption", "aria-live": "polite" });
  const pager = createPager(steps.length, (index) => {
    const then = stateAt(state, steps, index);
    const entry = then.view.log.at(-1);
    caption.textContent = entry ? family.describe(entry, then) : _("The cards as they were dealt");
    glide(board, () => patch(board, family.drawFaceUp(then, steps[index].face_up)));
  });
  const actions = h("div", { class: "stack" }, caption, pager);
  openSheet({ title: _("Step through"), content: board, actions, wide: true }).classList.add(
    "tall",
  );
}

/**
 * The table as it stood at one step, with the moves that led there as its log.
 * @type {(state: State, steps: FinishedDeal["steps"], index: number) => State}
 */
export function stateAt(state, steps, index) {
  const log = steps
    .slice(0, index + 1)
    .flatMap(({ seat, move, cards }) => (seat === null || !move ? [] : [{ seat, move, cards }]));
  return { ...state, view: { ...steps[index].view, log } };
}

export function cannotReplay() {
  return _("This deal was played under an earlier version's rules, so only its score is shown.");
}

/**
 * Back and forward buttons around a slider. It shows the first page at once.
 * @param {number} count
 * @param {(index: number) => void} show
 */
export function createPager(count, show) {
  const range = { type: "range", min: 1, max: count, value: 1, "aria-label": _("Step") };
  const slider = h("input", { ...range, oninput: () => step(0) });
  const place = h("span", { class: "numeric muted" });

  /** @param {number} change */
  function step(change) {
    slider.valueAsNumber += change;
    place.textContent = `${slider.value} / ${count}`;
    show(slider.valueAsNumber - 1);
  }

  step(0);
  const back = { key: "previous", icon: "chevron-left", label: _("Previous"), run: () => step(-1) };
  const on = { key: "next", icon: "chevron-right", label: _("Next"), run: () => step(1) };
  const look = "button icon-button";
  return h(
    "div",
    { class: "pager" },
    actionButton(back, look),
    slider,
    place,
    actionButton(on, look),
  );
}
