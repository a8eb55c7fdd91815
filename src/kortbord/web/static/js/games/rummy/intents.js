/** What a tap, a drop or a key means. All three routes end in the same few intents. */

import { cardNames } from "../../cards/names.js";
import { _ } from "../../i18n.js";
import { confirmAction } from "../../widgets/dialogs.js";
import { drawMeld, meldAt, plainCards } from "./melds.js";
import { readMove } from "./moves.js";
import { nameMove, takeInWords } from "./words.js";

/** @import { Shell } from "./types.js" */
/** @import { Move } from "./moves.js" */

const MOST_CARDS_PICTURED = 3;

export class Intents {
  #shell;
  #holding;
  #fits;

  /**
   * @param {Shell} shell
   * @param {import("./holding.js").Holding} holding
   * @param {import("./fits.js").Fits} fits
   */
  constructor(shell, holding, fits) {
    this.#shell = shell;
    this.#holding = holding;
    this.#fits = fits;
  }

  draw() {
    return this.#shell.attempt(this.#shell.state.legal_moves.includes("stop") ? "stop" : "draw");
  }

  /** @param {number} count */
  take(count) {
    return this.#shell.attempt(`take ${count}`);
  }

  async call() {
    const { legal_moves, view } = this.#shell.state;
    const calls = legal_moves.map(readMove).filter(({ verb }) => verb === "call");
    if (calls.length === 0) return this.#shell.attempt("call 1", { isCall: true });
    const options = calls.map(({ text, number }) => ({
      value: text,
      picture: calledCards(view.pile.slice(-number)),
      label: takeInWords(view.pile, number),
    }));
    return this.#playChosen(_("Which card do you call?"), options, { isCall: true });
  }

  /** Ends the turn with the chosen card. */
  async discard() {
    const cards = this.#holding.selected;
    if (cards.length !== 1) return this.#shell.say(_("Choose one card to discard."));
    const move = `discard ${cards[0]}`;
    const { view, rules, legal_moves } = this.#shell.state;
    const fine = view.duty && legal_moves.includes(move) ? rules.options.pile_fine : 0;
    const question = {
      title: _("Accept a fine of {fine}?", { fine }),
      message: _("You took from the pile, and have not laid what that requires."),
      action: _("Discard anyway"),
    };
    return (!fine || (await confirmAction(question))) && this.#shell.attempt(move);
  }

  /**
   * Lays the chosen cards, asking how only if there are several ways.
   * @param {string[]} verbs Of "meld", "add" and "swap".
   * @param {number} [meld] The meld aimed at.
   */
  async lay(verbs, meld) {
    const cards = this.#holding.selected;
    if (cards.length === 0) return this.#shell.say(_("First choose the cards in your hand."));
    const { moves, hasFailed } = await this.#fits.whole(cards);
    if (hasFailed && moves.length === 0) return undefined;
    const aimed = moves.filter(({ number }) => meld === undefined || number === meld);
    const ways = aimed.filter(({ verb }) => verbs.includes(verb));
    if (ways.length === 0) return this.#explain(cards, meld);
    const isAboutPlace = new Set(ways.map(({ verb, number }) => verb + number)).size > 1;
    const title = isAboutPlace ? _("Where should it go?") : _("What does the joker stand for?");
    return this.#playChosen(
      title,
      ways.map((way) => this.#option(way)),
    );
  }

  /** @type {(cards: string[], meld?: number) => Promise<unknown>} */
  async #explain(cards, meld) {
    const move = meld === undefined ? `meld ${cards.join(" ")}` : `add ${cards.join(" ")} ${meld}`;
    const reason = cards.includes("X") ? null : await this.#shell.check(move);
    return this.#shell.say(reason ?? _("These cards cannot be laid there now."));
  }

  /** @param {Move} move */
  #option({ text, verb, pieces, number }) {
    const { state } = this.#shell;
    if (verb === "meld") return { value: text, picture: plainCards(pieces), label: nameMove(text) };
    const meld = meldAt(state.view, number);
    const picture = [plainCards(pieces), verb === "swap" ? "⇄" : "→", drawMeld(state, meld)];
    const label = nameMove(text);
    return { value: text, picture, label, description: cardNames(meld.pieces) };
  }

  /** @type {(title: string, options: import("../../table/sheets/chooser.js").Option<string>[], how?: {isCall: boolean}) => Promise<boolean>} */
  async #playChosen(title, options, how) {
    const move = await this.#shell.choose(title, options);
    return move !== undefined && this.#shell.play(move, how);
  }
}

/**
 * The called card and the next few, and how many more come with them.
 * @param {string[]} cards
 */
function calledCards(cards) {
  const more = cards.length - MOST_CARDS_PICTURED;
  return [plainCards(cards.slice(0, MOST_CARDS_PICTURED)), more > 0 && `+${more}`];
}
