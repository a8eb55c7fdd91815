/** Stands in for the server during a lesson: it takes the step's move, and plays out what follows. */

import { _ } from "../i18n.js";
import { pause } from "../pause.js";
import { Client } from "../table/client.js";
import { Refusal } from "../transport/api.js";

/** @import { Shell } from "../table/types.js" */
/** @import { RehearsedStep, TableState } from "../wire.js" */

const BETWEEN_MOVES_MS = 700;

/** @type {(move: string | null) => string | undefined} The same for any order of the cards. */
const signature = (move) => move?.split(" ").sort().join(" ");

export class Tutor extends Client {
  index = 0;
  /** Whether moves are being played out, so that there is nothing to do but watch. */
  isShowing = false;
  /** @type {Shell | undefined} */
  shell;

  /** @param {RehearsedStep[]} steps */
  constructor(steps) {
    super("lesson", () => {});
    this.steps = steps;
  }

  get step() {
    return this.steps[this.index];
  }

  get isLastStep() {
    return this.index === this.steps.length - 1;
  }

  /**
   * The table asks what the chosen cards can do, and why not. Only the step's move is on offer.
   * @type {(method: string, path: string, body?: any) => Promise<object>}
   */
  async send(_method, _path, { cards = [] } = {}) {
    const move = this.step.move ?? "";
    const named = move.split(" ").slice(1).join(" ");
    return { moves: signature(named) === signature(cards.join(" ")) ? [move] : [] };
  }

  /** @type {(path: string, fields: {move?: string}) => Promise<TableState>} */
  async insist(_path, { move }) {
    if (!move || this.isShowing || signature(move) !== signature(this.step.move)) {
      throw new Refusal(422, { code: "off_script", message: _("Follow the arrow for now.") });
    }
    const [answer, ...rest] = this.step.states;
    this.#goOn(rest);
    return answer;
  }

  /** Leaves a step that asks for no move. */
  readOn() {
    if (!this.isShowing) this.#goOn(this.step.states);
  }

  /** @param {TableState[]} states */
  async #goOn(states) {
    this.isShowing = true;
    this.shell?.redraw();
    for (const state of states) {
      await this.#untilSettled();
      await pause(BETWEEN_MOVES_MS);
      this.shell?.receive(state);
    }
    await this.#untilSettled();
    this.index++;
    this.isShowing = false;
    this.shell?.say("");
  }

  async #untilSettled() {
    const { shell } = this;
    while (shell && !shell.isSettled) {
      await new Promise((resolve) => shell.addEventListener("draw", resolve, { once: true }));
    }
  }
}
