/** The table for Femhundra, Danish 500 and 500 Rum. */

import { glide } from "../../cards/motion.js";
import { settings } from "../../device/settings.js";
import { _ } from "../../i18n.js";
import { seatsFromLeft } from "../../table/parts/badge.js";
import { hand, roomyScreen } from "../../table/parts/hand.js";
import { finishLine, highestTotal } from "../goal.js";
import { actionsFor, KEYS } from "./actions.js";
import { drawBoard, drawFaceUp } from "./board.js";
import { Fits } from "./fits.js";
import { Holding } from "./holding.js";
import { Intents } from "./intents.js";
import { moveCards } from "./motion.js";
import { readMove } from "./moves.js";
import { drawPlate, standingOf } from "./seats.js";
import { describe, instruction, nameMove } from "./words.js";

/** @import { FamilyTable, Scene } from "../../table/types.js" */
/** @import { FaceUp, Shell, State } from "./types.js" */

/** @type {(shell: Shell) => FamilyTable<State, FaceUp>} */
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
      seats: roomyScreen.matches
        ? []
        : seatsFromLeft(state).map((other) => drawPlate(state, other)),
      own: seat === null ? undefined : standingOf(state, seat),
      board: drawBoard(state, play),
      hand: seat === null ? null : drawHand(state, hinted),
      status: isOnTurn ? (objection ?? instruction(state)) : undefined,
      actions: actionsFor(state, play),
      tools: [sortTool()],
    };
  }

  /** @type {(state: State, hinted: string | null) => HTMLElement} */
  function drawHand({ view, seat }, hinted) {
    const owed = view.turn === seat ? owedCards(view.duty) : [];
    const melds = holding.meldNumbers(settings().markMelds ? view.hand_melds : []);
    const suggested = readMove(hinted ?? "").cards;
    const cards = holding.cards.map((held, index) => ({
      ...held,
      meld: melds[index],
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
    goal: highestTotal,
    finishLine,
    callLabel: ({ rules }) => (rules.options.rummy_call === "off" ? null : _("Rummy!")),
    showHint(move) {
      hint = move;
      holding.select(readMove(move).cards);
    },
  };
}

/**
 * The cards of which the duty still wants one laid.
 * @type {(duty: State["view"]["duty"]) => string[]}
 */
function owedCards(duty) {
  if (!duty || duty.is_card_laid || ["three_cards", "any_new_meld"].includes(duty.kind)) return [];
  return duty.cards;
}
