/** In the children's game, a child counts their own cards before the table shows its count. */

import { cardElement } from "../../cards/card.js";
import { settings } from "../../device/settings.js";
import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { stepper } from "../../widgets/controls.js";
import { guardLastTap } from "../../widgets/second-tap.js";
import { untouched } from "../parts/patch.js";
import { actionButton } from "../parts/press.js";
import { dealKey } from "../playback.js";

/** @import { Rules as RummyRules } from "../../games/rummy/types.js" */
/** @import { ScoreLine, Shell } from "../types.js" */

const CHILDRENS_GAME = "femhundra-kids";
const STEP = 5;
const MOST_POINTS = 2000;

/** One finished deal's counting, by each person on this device in turn. */
export class OwnCount {
  #guess = 0;
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  /** The seat that has yet to count, if any. */
  get counter() {
    const { rules, state, ownSeats } = this.#shell;
    if (rules.preset !== CHILDRENS_GAME || !settings().countFirst) return undefined;
    return ownSeats.find((seat) => state.result?.lines && !(seat in this.#guesses));
  }

  /** @param {number} seat */
  draw(seat) {
    const { state } = this.#shell;
    const lines = state.result?.lines?.[seat] ?? [];
    const [gains, losses] = [lines.filter((l) => l.points > 0), lines.filter((l) => l.points < 0)];
    const field = stepper({
      label: _("Points"),
      value: 0,
      min: -MOST_POINTS,
      max: MOST_POINTS,
      step: STEP,
      onChange: (points) => {
        this.#guess = points;
      },
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.#answer(seat, this.#guess);
    };
    const question = _("How many points did you get, {name}?", { name: this.#shell.nameOf(seat) });
    return h(
      "div",
      { class: "own-count stack", "data-key": `own-count-${seat}` },
      h("h3", null, question),
      cardValues(/** @type {RummyRules} */ (state.rules)),
      heap(_("Add these up"), gains),
      heap(_("Take these away"), losses),
      untouched(h("form", { onsubmit }, field), "points"),
    );
  }

  /** @param {number} seat */
  actions(seat) {
    const skip = { key: "skip-count", label: _("Show me"), run: () => this.#answer(seat, null) };
    const run = () => this.#answer(seat, this.#guess);
    const check = { key: "check-count", label: _("Check my count"), run };
    return [actionButton(skip), actionButton(check, "button primary")];
  }

  /** How each count went. */
  remarks() {
    return Object.entries(this.#guesses).map(([seat, guess]) => {
      if (guess === null) return null;
      const points = this.#shell.state.result?.scores[Number(seat)] ?? 0;
      const values = { name: this.#shell.nameOf(Number(seat)), guess, points };
      const remark =
        guess === points
          ? _("Quite right, {name}: {points} points. Well counted!", values)
          : _("Good try, {name}! You counted {guess}, and it is {points}. Here is how.", values);
      return h("p", { class: "notice", role: "status" }, remark);
    });
  }

  /** @returns {Record<number, number | null>} By seat; null for one who chose not to count. */
  get #guesses() {
    const kept = this.#shell.recall("counted");
    return kept?.deal === this.#deal ? kept.guesses : {};
  }

  get #deal() {
    return dealKey(this.#shell.state);
  }

  /** @type {(seat: number, guess: number | null) => void} */
  #answer(seat, guess) {
    const guesses = { ...this.#guesses, [seat]: guess };
    this.#shell.remember("counted", { deal: this.#deal, guesses });
    this.#guess = 0;
    guardLastTap();
    this.#shell.redraw();
  }
}

/**
 * What the cards are worth, in the rule book's words.
 * @param {RummyRules} rules
 */
function cardValues({ options, reference: { points } }) {
  const values = [
    [_("Two to nine"), options.card_values === "pips" ? _("Face value") : points["2S"]],
    [_("Ten, jack, queen, king"), points.KS],
    [_("Ace"), options.ace_value],
    [_("Ace that begins a run when the deal ends"), options.low_ace_value],
    [_("Ace in a set"), options.set_ace_value],
    [_("Joker, whatever it stands for"), options.jokers > 0 ? options.joker_value : null],
  ];
  const lines = values
    .filter(([, value]) => value !== null)
    .map(([cards, value]) => h("div", null, cards, ": ", h("b", null, value)));
  return h("div", { class: "notice" }, lines);
}

/**
 * Cards without their points. What has no cards, such as a bonus, is given outright.
 * @type {(title: string, lines: ScoreLine[]) => HTMLElement | null}
 */
function heap(title, lines) {
  if (lines.length === 0) return null;
  const parts = lines.map(({ label, cards, points }) =>
    h(
      "span",
      null,
      cards.length > 0 ? h("span", null, cards.map(cardElement)) : `${label}: ${Math.abs(points)}`,
    ),
  );
  return h(
    "div",
    null,
    h("p", { class: "muted" }, title),
    h("div", { class: "count-cards card-solo" }, parts),
  );
}
