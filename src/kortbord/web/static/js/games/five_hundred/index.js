/** The Five Hundred table, for two to six. */

import { glide } from "../../cards/motion.js";
import { _, pgettext } from "../../i18n.js";
import { pause } from "../../pause.js";
import { isSameDeal } from "../../table/playback.js";
import { finishLine, highestTotal } from "../goal.js";
import { drafts, moveBetween } from "../turns.js";
import { auctionActions } from "./auction.js";
import { Autoplay } from "./autoplay.js";
import { drawBoard, standingOf } from "./board.js";
import { drawFaceUp } from "./face-up.js";
import { drawHand, handActions } from "./hand.js";
import { isCalling, partnerActions } from "./partner.js";
import { sheet } from "./sheet.js";
import { describe, nameMove, prompt, winnerAfter } from "./words.js";

/** @import { Route } from "../../cards/journeys.js" */
/** @import { Action, FamilyTable, LogEntry } from "../../table/types.js" */
/** @import { Context, Draft, FaceUp, Shell, State } from "./types.js" */

/** @type {Record<string, number>} How long a finished trick stays, by the table's pace. */
const LINGER_MS = { slow: 1500, normal: 850, fast: 350 };

/** @type {(shell: Shell) => FamilyTable<State, FaceUp>} */
export function createTable(shell) {
  const draftOf = drafts(
    /** @returns {Draft} */ () => ({ bid: null, called: null, burying: [], hint: null }),
  );
  const autoplay = new Autoplay(shell);
  let isLingering = false;

  /** @param {State} state */
  async function lingerAndSweep(state) {
    await pause(LINGER_MS[autoplay.hasClaimed(state) ? "fast" : state.settings.pace]);
    isLingering = false;
    const { last_trick, last_winner } = state.view;
    const to = placeOf(state, /** @type {number} */ (last_winner));
    const routes = last_trick.map(([seat]) => ({ from: `trick-${seat}`, to }));
    // The next lead need not wait for the sweep.
    glide(shell.root, () => shell.redraw(), state.view.phase === "over" ? [] : routes);
  }

  /** @type {(context: Context) => Action[]} */
  function actions(context) {
    const { state } = context;
    if (state.legal_moves.includes("pass")) return auctionActions(context);
    if (isCalling(state)) return partnerActions(context);
    if (!autoplay.offersClaim(state)) return handActions(context);
    const run = () => autoplay.claim(state);
    const claim = { key: "claim", label: _("The rest are mine"), shortcut: "r", run };
    return [...handActions(context), { ...claim, tone: "primary" }];
  }

  return {
    draw(state) {
      const context = { shell, state, draft: draftOf(state) };
      autoplay.follow(state);
      return {
        board: drawBoard(context, isLingering),
        hand: state.seat === null ? null : drawHand(context),
        status: prompt(context),
        actions: actions(context),
        own: state.seat === null ? undefined : standingOf(state, state.seat),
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
      Object.assign(draftOf(state), {
        hint: move,
        bid: verb === "bid" ? words[0] : null,
        called: verb === "partner" ? words[0] : null,
        burying: verb === "bury" ? words : [],
      });
    },

    describe,
    nameMove,
    drawFaceUp,
    keys: [
      [["P"], pgettext("auction", "Pass")],
      [["B"], _("Bid, bury or call what you have chosen")],
      [["A"], _("Play alone")],
      [["R"], _("The rest are mine")],
    ],
    goal: highestTotal,
    finishLine,
    soundOf: (entry, { view }) => (winnerAfter(entry, view) === null ? undefined : "trick"),
    sheet,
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
  const { phase, contractor, open_hand, kitty_size } = state.view;
  const [verb, card] = move.split(" ");
  const from = placeOf(state, seat);
  if (phase === "bury" && state.legal_moves.length > 0) {
    return [{ from: "middle", to: "hand", count: kitty_size }];
  }
  if (verb === "bury" && from === "hand") return [{ from, to: "middle", count: kitty_size }];
  if (verb !== "play") return [];
  const isOpen = open_hand && seat === contractor && from !== "hand";
  return [{ from: isOpen ? "open-hand" : from, to: `trick-${seat}`, card }];
}
