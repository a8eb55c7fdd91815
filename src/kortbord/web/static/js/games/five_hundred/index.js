/** The Five Hundred table, for four in pairs or for three. */

import { glide } from "../../cards/motion.js";
import { _ } from "../../i18n.js";
import { pause } from "../../table/client.js";
import { isSameDeal } from "../../table/playback.js";
import { drafts, moveBetween } from "../turns.js";
import { auctionActions } from "./auction.js";
import { drawBoard, drawFaceUp } from "./board.js";
import { drawHand, handActions } from "./hand.js";
import { sides } from "./sides.js";
import { describe, KITTY_SIZE, nameMove, prompt, winnerAfter } from "./words.js";

/** @import { Route } from "../../cards/journeys.js" */
/** @import { FamilyTable, LogEntry, Shell } from "../../table/types.js" */
/** @import { Draft, State } from "./types.js" */

/** @type {Record<string, number>} How long a finished trick stays, by the table's pace. */
const LINGER_MS = { slow: 1500, normal: 850, fast: 350 };

/** @type {(shell: Shell) => FamilyTable} */
export function createTable(shell) {
  const draftOf = drafts(/** @returns {Draft} */ () => ({ bid: null, burying: [], hint: null }));
  let isLingering = false;

  /** @param {State} state */
  async function lingerAndSweep(state) {
    await pause(LINGER_MS[state.settings.pace]);
    isLingering = false;
    const { last_trick, last_winner } = state.view;
    const to = placeOf(state, /** @type {number} */ (last_winner));
    const routes = last_trick.map(([seat]) => ({ from: `trick-${seat}`, to }));
    // The next lead need not wait for the sweep.
    glide(shell.root, () => shell.redraw(), state.view.phase === "over" ? [] : routes);
  }

  return {
    draw(state) {
      const context = { shell, state, draft: draftOf(state) };
      const isBidding = state.view.phase === "auction" && state.legal_moves.length > 0;
      return {
        board: drawBoard(context, isLingering),
        hand: state.seat === null ? null : drawHand(context),
        status: prompt(context),
        actions: isBidding ? auctionActions(context) : handActions(context),
      };
    },

    async transition(previous, next, paint) {
      if (!previous) return paint();
      const entry = moveBetween(previous, next);
      isLingering = entry !== null && winnerAfter(entry, next.view) !== null;
      const isNewDeal = !isSameDeal(previous, next);
      const dealing = [{ from: "middle", to: "hand", count: next.view.hand.length }];
      await glide(shell.root, paint, isNewDeal ? dealing : entry ? routesOf(entry, next) : []);
      return isLingering ? lingerAndSweep(next) : undefined;
    },

    showHint(move, state) {
      const [verb, ...words] = move.split(" ");
      const bid = verb === "bid" ? words[0] : null;
      Object.assign(draftOf(state), { hint: move, bid, burying: verb === "bury" ? words : [] });
    },

    describe,
    nameMove,
    drawFaceUp,
    keys: [
      [["P"], nameMove("pass")],
      [["B"], _("Make the chosen bid, or bury the chosen cards")],
    ],
    goal: ({ rules }) => _("To {target}", { target: rules.options.target }),
    sheet: { sides },
  };
}

/** @type {(state: State, seat: number) => string} */
function placeOf(state, seat) {
  return seat === state.seat ? "hand" : `seat-${seat}`;
}

/**
 * Where a move sent cards that the player could not see.
 * @type {(entry: LogEntry, state: State) => Route[]}
 */
function routesOf({ seat, move }, state) {
  const { phase, contractor, open_hand } = state.view;
  const [verb, card] = move.split(" ");
  const from = placeOf(state, seat);
  if (phase === "bury" && contractor === state.seat) {
    return [{ from: "middle", to: "hand", count: KITTY_SIZE }];
  }
  if (verb === "bury" && from === "hand") return [{ from, to: "middle", count: KITTY_SIZE }];
  if (verb !== "play") return [];
  const isOpen = open_hand && seat === contractor && from !== "hand";
  return [{ from: isOpen ? "open-hand" : from, to: `trick-${seat}`, card }];
}
