/** The player's hand, and what a card does when it is tapped: it is buried, or played. */

import { suitName } from "../../cards/names.js";
import { readCard } from "../../cards/notation.js";
import { suitIcon } from "../../cards/suits.js";
import { _, ngettext } from "../../i18n.js";
import { hand } from "../../table/parts/hand.js";

/** @import { Action } from "../../table/types.js" */
/** @import { Context, Shell, State } from "./types.js" */

/** @type {(state: State, start: string) => string[]} */
const offered = (state, start) => state.legal_moves.filter((move) => move.startsWith(start));

/** @param {State} state */
const isBurying = (state) => state.view.phase === "bury" && state.legal_moves.length > 0;

/** @param {Context} context */
export function drawHand(context) {
  const { view } = context.state;
  /** @param {string} card */
  const use = (card) => (isBurying(context.state) ? pick(context, card) : play(context, card));
  const cards = view.hand.map((card, index) => handCard(context, card, view.hand_suits[index]));
  const node = hand(cards, { label: _("Your hand"), onPress: use, onDrop: use });
  // Only the joker and the left bower are marked, and they share a suit. Words would not fit.
  for (const tag of node.querySelectorAll(".card-tag")) {
    if (view.joker_suit) tag.replaceChildren(suitIcon(view.joker_suit));
  }
  return node;
}

/** @type {(context: Context, card: string, suit: string | null) => import("../../table/parts/hand.js").HandCard} */
function handCard({ shell, state, draft }, card, suit) {
  const { view, legal_moves } = state;
  const isPlaying = view.phase === "play" && legal_moves.length > 0;
  const changesSuit = suit !== null && suit !== readCard(card).suit;
  /** @param {string | null} move */
  const uses = (move) => Boolean(move?.split(/[ =]/).includes(card));
  return {
    key: card,
    card,
    selected: isBurying(state)
      ? draft.burying.includes(card)
      : (isPlaying && uses(shell.pending)) || undefined,
    dimmed: isPlaying
      ? !legal_moves.some(uses)
      : view.seats_out.some((seat) => seat === state.seat),
    hinted: isPlaying || isBurying(state) ? uses(draft.hint) : false,
    isNew: isBurying(state) && view.log[view.log.length - 1].cards.includes(card),
    mark: changesSuit ? _("counts as {suit}", { suit: suitName(suit) }) : undefined,
  };
}

/**
 * Picks a card to bury, or puts it back.
 * @type {(context: Context, card: string) => void}
 */
function pick({ shell, state, draft }, card) {
  if (draft.burying.includes(card)) draft.burying = draft.burying.filter((own) => own !== card);
  else if (draft.burying.length < state.view.kitty_size) draft.burying.push(card);
  else shell.say(_("You have picked enough. Tap one of them to keep it."));
  shell.redraw();
}

/** @type {(context: Context, card: string) => Promise<unknown>} */
function play({ shell, state }, card) {
  const leads = offered(state, `play ${card}=`);
  if (leads.length === 0) return shell.attempt(`play ${card}`);
  return playWithSuit(shell, _("Which suit must the others follow?"), leads);
}

/**
 * Asks which of these moves to play. Each ends in a suit.
 * @type {(shell: Shell, question: string, moves: string[]) => Promise<unknown>}
 */
async function playWithSuit(shell, question, moves) {
  const choices = moves.map((move) => {
    const suit = move.slice(-1);
    return { label: suitName(suit), value: move, picture: suitIcon(suit) };
  });
  const move = await shell.choose(question, choices);
  return move && shell.play(move);
}

/** @type {(context: Context) => Action[]} */
export function handActions({ shell, state, draft }) {
  if (isBurying(state)) {
    const size = state.view.kitty_size;
    const label = ngettext("Bury {n} card", "Bury {n} cards", size);
    const disabled = draft.burying.length < size;
    const run = () => shell.play(["bury", ...draft.burying].join(" "));
    return [
      { key: "bury", label, tone: disabled ? "plain" : "primary", shortcut: "b", disabled, run },
    ];
  }
  const names = offered(state, "name ");
  const run = () => playWithSuit(shell, _("Which suit does the joker belong to?"), names);
  return names.length > 0 ? [{ key: "name", label: _("Give the joker a suit"), run }] : [];
}
