/** The player's hand as they hold it: their own order, which survives reloads, and their choice. */

import { readCard } from "../../cards/notation.js";
import { dealKey } from "../../table/playback.js";

/** @import { Shell, State } from "./types.js" */
/** @typedef {{key: string, card: string, selected: boolean, isNew: boolean}} Held */

/** Red and black take turns, so that neighbouring suits stand apart. */
const SUITS = "SHCD";
const RANKS = "23456789TJQKA";

/** @type {(card: string, by: "suit" | "rank") => number} */
function sortKey(card, by) {
  const { rank, suit, isJoker } = readCard(card);
  if (isJoker) return SUITS.length * RANKS.length;
  const [s, r] = [SUITS.indexOf(suit), RANKS.indexOf(rank)];
  return by === "suit" ? s * RANKS.length + r : r * SUITS.length + s;
}

export class Holding {
  /** @type {Held[]} */
  cards = [];
  /** @type {"suit" | "rank"} The last sort. */
  sortedBy = "suit";
  /** Whether cards were moved by hand since then. New ones go at the end, and not in their place. */
  isArranged = false;

  #deal = "";
  #keys = 0;
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  get selected() {
    return this.cards.filter((held) => held.selected).map((held) => held.card);
  }

  /** The order that the sort button gives next. */
  get nextSort() {
    if (this.isArranged) return this.sortedBy;
    return this.sortedBy === "suit" ? "rank" : "suit";
  }

  /**
   * Brings the hand in line with a state. The cards that stay keep their order.
   * @param {State} state
   */
  follow(state) {
    const { view, seat } = state;
    const deal = `${seat}.${dealKey(state)}`;
    const isFirstSight = deal !== this.#deal;
    if (isFirstSight) this.#recall(deal);
    const before = this.cards.length;
    const arrivals = this.#keepOnly(view.hand);
    if (arrivals.length > 0 || view.turn !== seat) {
      for (const held of this.cards) held.isNew = false;
    }
    if (arrivals.length === 0 && this.cards.length === before) return;
    this.cards.push(...arrivals.map((card) => this.#hold(card, !isFirstSight)));
    this.#settle();
  }

  /** @param {number} index */
  toggle(index) {
    this.cards[index].selected = !this.cards[index].selected;
  }

  /**
   * Chooses exactly these cards.
   * @param {string[]} cards
   */
  select(cards) {
    const wanted = [...cards];
    for (const held of this.cards) held.selected = takeOne(wanted, held.card);
  }

  /**
   * For each card, which of these melds it is in, counted from 1.
   * @param {string[][]} melds
   */
  meldNumbers(melds) {
    const unplaced = melds.map((cards) => [...cards]);
    return this.cards.map(({ card }) => unplaced.findIndex((cards) => takeOne(cards, card)) + 1);
  }

  sort() {
    this.sortedBy = this.nextSort;
    this.isArranged = false;
    this.#settle();
  }

  /** @type {(from: number, to: number) => void} */
  move(from, to) {
    if (from === to) return;
    this.cards.splice(to, 0, ...this.cards.splice(from, 1));
    this.isArranged = true;
    this.#settle();
  }

  /**
   * Drops the cards that are gone, and returns those that have come.
   * @param {string[]} hand
   */
  #keepOnly(hand) {
    const arrivals = [...hand];
    // Of two copies, the chosen one is the one that was played.
    const byClaim = this.cards.toSorted((a, b) => Number(a.selected) - Number(b.selected));
    const kept = new Set(byClaim.filter((held) => takeOne(arrivals, held.card)));
    this.cards = this.cards.filter((held) => kept.has(held));
    return arrivals;
  }

  /** @type {(card: string, isNew: boolean) => Held} */
  #hold(card, isNew) {
    return { key: `${card}#${this.#keys++}`, card, selected: false, isNew };
  }

  #settle() {
    const { sortedBy, isArranged, cards } = this;
    if (!isArranged) cards.sort((a, b) => sortKey(a.card, sortedBy) - sortKey(b.card, sortedBy));
    const order = isArranged ? cards.map((held) => held.card) : null;
    this.#shell.remember("hand", { deal: this.#deal, sortedBy, order });
  }

  /** @param {string} deal */
  #recall(deal) {
    const saved = this.#shell.recall("hand");
    /** @type {string[] | null} */
    const order = saved?.deal === deal ? saved.order : null;
    this.#deal = deal;
    this.sortedBy = saved?.sortedBy ?? "suit";
    this.isArranged = order !== null;
    this.cards = (order ?? []).map((card) => this.#hold(card, false));
  }
}

/**
 * Removes one copy of a card from a list, and says whether there was one.
 * @type {(cards: string[], card: string) => boolean}
 */
function takeOne(cards, card) {
  const index = cards.indexOf(card);
  if (index >= 0) cards.splice(index, 1);
  return index >= 0;
}
