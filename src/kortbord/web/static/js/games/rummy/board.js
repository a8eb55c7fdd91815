/** The table: the stock and the pile, the melds, and on a roomy screen the players round them. */

import { h } from "../../dom.js";
import { _ } from "../../i18n.js";
import { seatsFromLeft } from "../../table/parts/badge.js";
import { dropTarget } from "../../table/parts/drag.js";
import { roomyScreen } from "../../table/parts/hand.js";
import { arrowGroup, pressable } from "../../table/parts/press.js";
import { scrollCue } from "../../table/parts/scroll-cue.js";
import { roundTable } from "../round-table.js";
import { drawMelds } from "./melds.js";
import { readMove } from "./moves.js";
import { drawPiles } from "./piles.js";
import { cardLine, drawPlayer, openHands } from "./seats.js";

/** @import { FaceUp, State } from "./types.js" */
/**
 * @typedef {object} Play What the player has in mind.
 * @property {import("./intents.js").Intents} intents
 * @property {import("./moves.js").Move[]} fitting The moves that fit the chosen cards.
 * @property {boolean} hasChosen
 * @property {boolean} [hasFailed] The server could not be asked what fits them.
 * @property {string | null} hinted
 */

/** @type {(state: State, play: Play) => HTMLElement} */
export function drawBoard(state, play) {
  const { open_hands } = state.view;
  const others = seatsFromLeft(state);
  const isRound = roomyScreen.matches;
  return h(
    "div",
    { class: ["rummy", isRound && "is-round"] },
    isRound && roundTable(others.map((seat) => drawPlayer(state, seat))),
    h(
      "div",
      { class: "rummy-middle", "data-key": "middle" },
      drawPiles(state, play),
      melds(state, play),
    ),
    !isRound && open_hands && openHands(state, open_hands, others),
    scrollCue(),
  );
}

/**
 * A step of a finished deal.
 * @type {(state: State, hidden: FaceUp) => HTMLElement}
 */
export function drawFaceUp(state, { hands, stock }) {
  /** @type {(place: string, label: string, cards: string[]) => HTMLElement} */
  const row = (place, label, cards) =>
    cardLine(place, h("span", { class: "felt-label" }, label), cards);
  return h(
    "div",
    { class: "rummy" },
    openHands(state, hands, [...state.seats.keys()]),
    drawMelds(state),
    row("pile", _("Discard pile"), state.view.pile),
    row("stock", _("Stock, from the top"), stock),
  );
}

/** @type {(state: State, play: Play) => HTMLElement} */
function melds(state, { intents, fitting, hasChosen, hinted }) {
  const hint = readMove(hinted ?? "");
  const all = drawMelds(state, (meld, index) => {
    meld.classList.toggle(
      "is-target",
      fitting.some(({ number }) => number === index),
    );
    meld.classList.toggle(
      "is-hinted",
      ["add", "swap"].includes(hint.verb) && hint.number === index,
    );
    const onPress = () => hasChosen && intents.lay(["add", "swap"], index);
    return pressable(dropTarget(meld, `meld:${index}`), { key: `meld-${index}`, onPress });
  });
  if (state.view.melds.length === 0)
    all.append(h("p", { class: "no-melds" }, _("Melds are laid here")));
  return arrowGroup(dropTarget(all, "melds"), _("Melds"));
}
