/** Golf's moves and prompts as sentences. */

import { cardName } from "../../cards/names.js";
import { _, formatList, ngettext, pgettext } from "../../i18n.js";
import { seatName } from "../../table/parts/badge.js";
import { canSnap, cellOf, readSlot, shapeOf, slotsAt, slotsInLook, slotsOf } from "./slots.js";

/** @import { LogEntry } from "../../table/types.js" */
/** @import { Context, Rules, State } from "./types.js" */

/**
 * Where a slot lies in its layout: "top left", or "bottom 2" in a layout too wide for that.
 * @type {(state: State, slot: string) => string}
 */
export function slotName(state, slot) {
  const shape = shapeOf(state, readSlot(slot).seat);
  const cell = cellOf(state, slot);
  const [top, middle, bottom] = [
    pgettext("row", "top"),
    pgettext("row", "middle"),
    pgettext("row", "bottom"),
  ];
  const [left, centre, right] = [
    pgettext("column", "left"),
    pgettext("column", "centre"),
    pgettext("column", "right"),
  ];
  const row = (shape.rows === 3 ? [top, middle, bottom] : [top, bottom])[cell.row];
  if (shape.columns > 3) return _("{row} no. {number}", { row, number: cell.column + 1 });
  const column = (shape.columns === 3 ? [left, centre, right] : [left, right])[cell.column];
  return pgettext("slot", "{row} {column}", { row, column });
}

/**
 * Cambio and Cabo are called by their names, and played in rounds instead of holes.
 * @param {Rules} rules
 */
export const knockLabel = ({ reference }) => (reference.call ? `${reference.call}!` : _("Knock"));

/** @param {Rules} rules */
export const dealWord = ({ reference }) => (reference.call ? _("Round") : _("Hole"));

/**
 * With no powers, all that can be skipped is a flip.
 * @param {Rules} rules
 */
export const skipLabel = ({ options }) =>
  options.powers === "off" ? _("Turn none up") : _("Skip the power");

/**
 * The words that a move's sentence can use: `slot` is its first slot, `theirs` and `owner` its last.
 * @type {(slots: string[], state: State) => Record<string, string>}
 */
function wordsFor(slots, state) {
  const last = slots.at(-1);
  if (!last) return {};
  return {
    slot: slotName(state, slots[0]),
    theirs: slotName(state, last),
    owner: seatName(state, readSlot(last).seat),
  };
}

/** @type {(move: string, seat: number | null) => string} */
function kindOf(move, seat) {
  return move.startsWith(`peek ${seat}.`) ? "peek_own" : move.split(" ")[0];
}

/**
 * Names the cards that the log has, which are none where the player has to remember them.
 * @type {(entry: LogEntry, state: State) => string}
 */
export function describe(entry, state) {
  const { seat, move } = entry;
  const kind = kindOf(move, seat);
  const [card, placed] = shownCards(entry, state).map(cardName);
  const at = state.view.log.indexOf(entry);
  const slots = kind === "give" ? slotsAt(state.view, at) : slotsOf(move, seat);
  const words = { ...wordsFor(slots, state), name: seatName(state, seat), card, placed };
  const seen = entry.cards.length > 0 ? `: ${card}` : "";
  const isYours = seat !== state.seat && slots.at(-1)?.startsWith(`${state.seat}.`) === true;
  switch (kind) {
    case "flip":
      return card
        ? _("{name} turns up the {card}, {slot}", words)
        : _("{name} turns up a card, {slot}", words);
    case "draw":
      return card
        ? _("{name} draws the {cards}", { ...words, cards: card })
        : _("{name} draws from the stock", words);
    case "take":
      return card
        ? _("{name} takes the {card} from the pile", words)
        : _("{name} takes the pile’s top card", words);
    case "swap":
      if (placed) return _("{name} swaps in the {placed} for the {card}, {slot}", words);
      return card
        ? _("{name} swaps out the {card}, {slot}", words)
        : _("{name} swaps a card, {slot}", words);
    case "discard":
      return card
        ? _("{name} discards the {card}", words)
        : _("{name} discards the drawn card", words);
    case "knock":
      return state.rules.reference.call
        ? _("{name} calls {call}: everyone else has one more turn", {
            ...words,
            call: state.rules.reference.call,
          })
        : _("{name} knocks: everyone else has one more turn", words);
    case "peek_own":
      return _("{name} peeks at their own card, {slot}", words) + seen;
    case "peek":
      return isYours
        ? _("{name} peeks at your card, {slot}", words) + seen
        : _("{name} peeks at {owner}’s card, {slot}", words) + seen;
    case "trade":
      return isYours
        ? _("{name} trades {slot} for your {theirs}", words)
        : _("{name} trades {slot} for {owner}’s {theirs}", words);
    case "snap":
      return describeSnap(at, words, state);
    case "give":
      return isYours
        ? _("{name} gives their card {slot} to you, {theirs}", words)
        : _("{name} gives their card {slot} to {owner}, {theirs}", words);
    default:
      return state.rules.options.powers === "off"
        ? _("{name} turns no card up", words)
        : _("{name} skips the power", words);
  }
}

/** @type {(at: number, known: Record<string, string>, state: State) => string} */
function describeSnap(at, known, { view, seat }) {
  const snap = view.snaps.find((attempt) => attempt.at === at);
  const words = { ...known, card: snap?.card ? cardName(snap.card) : "" };
  let deed = _("{name} snaps {owner}’s card, {slot}", words);
  if (snap?.owner === snap?.seat) deed = _("{name} snaps their own card, {slot}", words);
  else if (snap?.owner === seat) deed = _("{name} snaps your card, {slot}", words);
  const verdict = snap?.is_right ? _("Right!") : _("Wrong: a penalty card.");
  return `${deed}${words.card && `: ${words.card}`}. ${verdict}`;
}

/**
 * What a move showed. A forgetful log has no cards, but the latest move's is still in sight.
 * @type {(entry: LogEntry, state: State) => string[]}
 */
function shownCards(entry, { view }) {
  if (entry.move === "draw") return entry.cards;
  // A card that is swapped in face down is known to whoever saw it being picked up.
  if (entry.move.startsWith("swap") && entry.cards.length === 1) {
    return [...entry.cards, ...view.log[view.log.indexOf(entry) - 1].cards];
  }
  if (entry.cards.length > 0 || entry !== view.log.at(-1)) return entry.cards;
  return entry.move === "take" && view.drawn ? [view.drawn] : view.pile.slice(-1);
}

/** @type {(move: string, state: State) => string} */
export function nameMove(move, state) {
  const words = wordsFor(slotsOf(move, state.seat), state);
  /** @type {Record<string, () => string>} */
  const names = {
    flip: () => _("Turn up your card {slot}", words),
    draw: () => _("Draw from the stock"),
    take: () => _("Take the pile’s top card"),
    swap: () => _("Swap it for your card {slot}", words),
    discard: () => _("Discard the drawn card"),
    knock: () => knockLabel(state.rules),
    peek_own: () => _("Peek at your card {slot}", words),
    peek: () => _("Peek at {owner}’s card {slot}", words),
    trade: () => _("Trade your {slot} for {owner}’s {theirs}", words),
    skip: () => skipLabel(state.rules),
    snap: () => _("Snap {owner}’s card {slot}", words),
    give: () => _("Give away your card {slot}", words),
    ready: () => ngettext("Put the card down", "Put the cards down", state.view.look.length),
  };
  return names[kindOf(move, state.seat)]();
}

/** @type {Record<string, () => string>} What a discard will let the player do. */
export const POWER_NAMES = {
  peek_own: () => _("and peek at one of your cards"),
  peek_other: () => _("and peek at someone else’s card"),
  trade: () => _("and trade cards unseen"),
  peek_and_trade: () => _("and peek, then trade if you like"),
};

/**
 * What the player can do now; nothing while they wait for a move.
 * @param {Context} context
 */
export function prompt(context) {
  const { state } = context;
  const { view, seat, legal_moves } = state;
  if (view.phase === "over") return undefined;
  const seen = slotsInLook(state).length;
  if (seen > 0) return ngettext("Remember this card", "Remember these cards", seen);
  if (state.looking.length > 0) {
    const names = formatList(state.looking.map((looker) => seatName(state, looker)));
    return _("Waiting for {names} to finish looking", { names });
  }
  if (seat === null || legal_moves.length === 0) return undefined;
  switch (view.phase) {
    case "opening":
      return ngettext(
        "Turn up {n} of your cards",
        "Turn up {n} of your cards",
        view.flips_owed[seat],
      );
    case "give":
      return _("Right! Tap one of your cards to give in its place");
    case "draw":
      if (canSnap(state)) return snapPrompt(state);
      return view.ender === null ? _("Draw, or take from the pile") : _("Last turn: draw or take");
    case "place":
      return legal_moves.includes("discard")
        ? _("Tap a card to swap it, or discard")
        : _("Tap one of your cards to swap it");
    case "flip":
      return legal_moves.includes("skip")
        ? _("Turn up one of your cards, if you like")
        : _("Now turn up one of your cards");
    default:
      return powerPrompt(context);
  }
}

/** @param {State} state */
function snapPrompt({ view, seat }) {
  if (view.turn !== seat) return _("Know a card of the same rank? Tap it to snap");
  return view.ender === null
    ? _("Draw or take, or tap a card to snap it")
    : _("Last turn: draw or take, or tap a card to snap it");
}

/** @param {Context} context */
function powerPrompt({ state, draft }) {
  const { power } = state.view;
  if (state.legal_moves.length === 1) return _("There is no card that this power can reach");
  if (power === "peek_own") return _("Tap one of your cards to peek at it");
  if (power === "trade_peeked") return _("Tap one of your cards to trade it for the one you saw");
  if (power !== "trade") return _("Tap someone else’s card to peek at it");
  return draft.picked
    ? _("Now tap the card to trade it with")
    : _("Trade: tap your card and someone else’s");
}

/**
 * The cards that the player is looking at, for a screen reader.
 * @param {State} state
 */
export function describeLook(state) {
  const cards = slotsInLook(state).map((slot) => {
    const { seat, index } = readSlot(slot);
    return `${slotName(state, slot)}: ${cardName(state.view.known[seat][index])}`;
  });
  return cards.join(", ");
}
