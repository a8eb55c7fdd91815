/** Which moves fit some chosen cards. Long melds and lay-offs are not listed, so those are asked for. */

import { _ } from "../../i18n.js";
import { readMove, signature } from "./moves.js";

/** @import { Shell } from "./types.js" */
/** @import { Move } from "./moves.js" */
/**
 * @typedef {object} Fit
 * @property {Move[]} moves
 * @property {string | null} objection Why there are none.
 * @property {boolean} [hasFailed] The server could not be asked.
 */

const LONGEST_MELD = 13;

export class Fits {
  #question = "";
  /** @type {Fit} */
  #known = { moves: [], objection: null };
  /** @type {Promise<Fit>} */
  #whole = Promise.resolve(this.#known);
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  /**
   * What is known so far. The table is redrawn when the rest arrives.
   * @param {string[]} cards
   */
  now(cards) {
    this.#ask(cards);
    return this.#known;
  }

  /**
   * The whole answer. If the last attempt at it failed, this is another.
   * @param {string[]} cards
   */
  whole(cards) {
    if (this.#known.hasFailed) this.#question = "";
    return this.#ask(cards);
  }

  /** @param {string[]} cards */
  #ask(cards) {
    const { version, legal_moves, view, seat } = this.#shell.state;
    const wanted = signature(cards);
    // A question that found no connection is asked again once there is one.
    const question = `${version} ${wanted} ${this.#shell.isConnected}`;
    if (question === this.#question) return this.#whole;
    const isLaying = cards.length > 0 && view.turn === seat && view.phase === "play";
    const listed = isLaying ? legal_moves.map(readMove) : [];
    this.#question = question;
    this.#known = {
      moves: listed.filter((move) => signature(move.cards) === wanted),
      objection: null,
    };
    this.#whole = isLaying ? this.#complete(cards, this.#known) : Promise.resolve(this.#known);
    return this.#whole;
  }

  /** @type {(cards: string[], fit: Fit) => Promise<Fit>} */
  async #complete(cards, fit) {
    if (cards.length > 1 && cards.length <= LONGEST_MELD) {
      const answer = await this.#shell.ask("POST", "/moves-with", { cards });
      if (!answer) return Object.assign(fit, { hasFailed: true });
      fit.moves = answer.moves.map(readMove);
    }
    if (fit.moves.length === 0) fit.objection = await this.#objection(cards);
    return fit;
  }

  /** @param {string[]} cards */
  async #objection(cards) {
    if (cards.length === 2 || (cards.length === 1 && this.#shell.state.view.duty?.is_forced))
      return null;
    if (cards.length === 1) return this.#shell.check(`discard ${cards[0]}`);
    // An undeclared joker makes no move that the server could judge.
    if (cards.includes("X") || cards.length > LONGEST_MELD)
      return _("These cards cannot be laid together now.");
    return this.#shell.check(`meld ${cards.join(" ")}`);
  }
}
