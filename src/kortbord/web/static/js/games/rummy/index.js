/** The table for Femhundra, Danish 500 and 500 Rum. */

import { glide } from "../../cards/motion.js";
import { h } from "../../dom.js";
import { _, ngettext } from "../../i18n.js";
import { seatBadge, seatsFromLeft } from "../../table/parts/badge.js";
import { hand } from "../../table/parts/hand.js";
import { actionsFor, KEYS } from "./actions.js";
import { drawBoard, drawFaceUp } from "./board.js";
import { Fits } from "./fits.js";
import { Holding } from "./holding.js";
import { Intents } from "./intents.js";
import { moveCards } from "./motion.js";
import { readMove } from "./moves.js";
import { describe, instruction, nameMove } from "./words.js";

/** @import { FamilyTable, Scene, Shell, State } from "../../table/types.js" */

const MOST_BACKS = 5;

/** @type {(shell: Shell) => FamilyTable} */
export function createTable(shell) {
  const holding = new Holding(shell);
  const fits = new Fits(shell);
  const intents = new Intents(shell, holding, fits);
  /** @type {string | null} */
  let hint = null;

  /** @type {(state: State) => Scene} */
  function draw(state) {
    const { view, seat } = state;
    holding.follow(state);
    const isOnTurn = seat !== null && view.turn === seat;
    if (isOnTurn && view.duty?.kind === "add_alone") holding.select(view.duty.cards);
    const { moves: fitting, objection, hasFailed } = fits.now(holding.selected);
    const hinted = shell.note?.kind === "hint" ? hint : null;
    const play = { intents, fitting, hinted, hasFailed, hasChosen: holding.selected.length > 0 };
    return {
      seats: seatsFromLeft(state).map((other) => opponent(state, other)),
      board: drawBoard(state, play),
      hand: seat === null ? null : drawHand(isOnTurn ? view.duty : null, hinted),
      status: isOnTurn ? (objection ?? instruction(state)) : undefined,
      actions: actionsFor(state, play),
      tools: [sortTool()],
    };
  }

  /** @type {(duty: {kind: string, cards: string[]} | null, hinted: string | null) => HTMLElement} */
  function drawHand(duty, hinted) {
    const owed = duty && duty.kind !== "three_cards" ? duty.cards : [];
    const suggested = readMove(hinted ?? "").cards;
    const cards = holding.cards.map((held) => ({
      ...held,
      mark: owed.includes(held.card) ? "!" : undefined,
      hinted: held.selected && suggested.includes(held.card),
    }));
    return hand(cards, { label: _("Your hand"), onPress, onDrop, onReorder });
  }

  /** @type {(card: string, index: number) => void} */
  function onPress(_card, index) {
    if (shell.pending !== null && readMove(shell.pending).cards.length > 0) return;
    holding.toggle(index);
    if (shell.note?.kind === "refusal") shell.say("");
    else shell.redraw();
  }

  /**
   * A chosen card brings the other chosen ones along, except to the pile.
   * @type {(card: string, index: number, target: string) => unknown}
   */
  function onDrop(_card, index, target) {
    if (shell.pending !== null) return undefined;
    if (target === "pile" || !holding.cards[index].selected) {
      holding.select([]);
      holding.toggle(index);
      shell.redraw();
    }
    if (target === "pile") return intents.discard();
    if (target === "melds") return intents.lay(["meld", "add"]);
    return intents.lay(["add", "swap"], Number(target.split(":")[1]));
  }

  /** @type {(from: number, to: number) => void} */
  function onReorder(from, to) {
    holding.move(from, to);
    glide(shell.root, () => shell.redraw());
  }

  function sortTool() {
    function run() {
      holding.sort();
      glide(shell.root, () => shell.redraw());
    }
    const label = holding.nextSort === "suit" ? _("By suit") : _("By rank");
    return { key: "sort", icon: "sort", label, shortcut: "s", run };
  }

  return {
    draw,
    describe,
    nameMove,
    drawFaceUp,
    keys: KEYS,
    transition: (previous, next, paint) => moveCards(shell.root, previous, next, paint),
    goal: ({ rules }) => _("To {target}", { target: rules.options.target }),
    showHint(move) {
      hint = move;
      holding.select(readMove(move).cards);
    },
  };
}

/** @type {(state: State, seat: number) => HTMLElement} */
function opponent(state, seat) {
  const { hand_sizes, open_hands, went_out, fines } = state.view;
  const size = hand_sizes[seat];
  const backs = Array.from({ length: Math.min(size, MOST_BACKS) }, () => h("i"));
  const label = ngettext("{n} card", "{n} cards", size);
  const detail = h(
    "span",
    { class: "backs", role: "img", "aria-label": label },
    backs,
    h("b", null, size),
  );
  const fine = fines[seat] * state.rules.options.pile_fine;
  const tag = went_out === seat ? _("Out") : fine > 0 ? _("Fine: {fine}", { fine }) : undefined;
  const badge = seatBadge(state, seat, { detail, tag });
  if (!open_hands) badge.dataset.place = `seat-${seat}`;
  return badge;
}
