/** A deal of Five Hundred in three steps: who bid, what, and how many tricks came of it. */

import { bidName, readBid, strainFace, strainName } from "../cards/bids.js";
import { fill, h } from "../dom.js";
import { _, formatNumber, pgettext } from "../i18n.js";
import { redraw } from "../widgets/redraw.js";
import { STRAINS } from "./keys.js";

/** @import { Child } from "../dom.js" */
/** @import { DealForm } from "./editor.js" */
/** @import { Pad } from "./state.js" */
/** @import { SideCounted, WrittenContract } from "../wire.js" */

/**
 * @typedef {object} ContractDraft
 * @property {number | null} side
 * @property {number | null} [partner] With five players. Undefined until it is chosen.
 * @property {string} level
 * @property {string} strain
 * @property {string} special A misère or "pass", which has no level or strain.
 * @property {(number | null)[]} tricks By side.
 *
 * @typedef {{face: Child, label?: string, isOn: boolean, pick: () => void}} Choice
 */

const LEVELS = [6, 7, 8, 9, 10];
const TRICKS = 10;

/**
 * @param {WrittenContract | null | undefined} contract
 * @param {number} sides
 * @returns {ContractDraft}
 */
export function contractDraft(contract, sides) {
  const promise = contract && readBid(contract.bid);
  return {
    side: contract?.side ?? null,
    partner: contract ? (contract.partner ?? null) : undefined,
    level: String(promise?.tricks ?? ""),
    strain: promise?.strain ?? "",
    special: promise ? "" : (contract?.bid ?? ""),
    tricks: contract ? [...contract.tricks] : Array(sides).fill(null),
  };
}

/** @implements {DealForm} */
export class ContractForm {
  body = h("div", { class: "contract-form" });
  keys = h("div", { class: "form-keys", "data-method": "contract" });
  #result = h("div", { class: "contract-result", role: "status" });
  #pad;
  #draft;
  #onChange;

  /**
   * @param {Pad} pad
   * @param {ContractDraft} draft
   * @param {() => void} onChange
   */
  constructor(pad, draft, onChange) {
    this.#pad = pad;
    this.#draft = draft;
    this.#onChange = onChange;
    this.keys.append(this.#result);
    this.#draw();
  }

  entry() {
    if (this.gap()) return null;
    const { side, level, strain, special } = this.#draft;
    const asked = this.#askedSides();
    const given = this.#draft.tricks.map((taken, at) => (asked.includes(at) ? taken : null));
    // Nobody says how the defenders shared a misère's tricks.
    const isMisere = special && special !== "pass";
    const rest = isMisere ? null : asked.length && TRICKS - sum(given);
    const tricks = given.map((taken) => taken ?? rest);
    const partner = this.#asksPartner() ? (this.#draft.partner ?? null) : null;
    return { contract: { side, bid: special || level + strain, tricks, partner } };
  }

  gap() {
    const { side, level, strain, special, tricks } = this.#draft;
    if (side === null && special !== "pass") return _("Tap who won the bidding.");
    if (!special && !(level && strain)) return _("Tap the bid: its number and its suit.");
    if (this.#asksPartner() && this.#draft.partner === undefined)
      return _("Tap the partner, or Alone.");
    const missing = this.#askedSides().find((asked) => tricks[asked] === null);
    if (missing === undefined) return null;
    return _("Tap the tricks taken by {name}.", { name: this.#pad.names[missing] });
  }

  /** @param {SideCounted[]} counts */
  showCounts(counts) {
    const scores = counts.map(
      ({ score }, side) =>
        score !== null &&
        h("p", null, h("span", null, this.#pad.names[side]), " ", h("b", null, signed(score))),
    );
    fill(this.#result, scores);
  }

  advance = () => false;

  #asksPartner() {
    return this.#pad.form.has_partner && this.#draft.side !== null && !this.#draft.special;
  }

  /** The sides whose tricks are asked for, the bidder first. The last side took the rest. */
  #askedSides() {
    const { side, special } = this.#draft;
    const sides = [...this.#pad.names.keys()];
    if (special === "pass") return this.#pad.form.plays_all_pass ? sides.slice(0, -1) : [];
    if (side === null) return [];
    return special ? [side] : [side, ...sides.filter((other) => other !== side)].slice(0, -1);
  }

  #draw() {
    const draft = this.#draft;
    /** @param {Partial<ContractDraft>} changes */
    const set = (changes) => () => Object.assign(draft, changes);
    const noTricks = draft.tricks.map(() => null);
    /** Tricks for a suit bid say nothing of a misère, and the other way round. */
    const suitBid = draft.special ? { special: "", tricks: noTricks } : {};
    const bidders = this.#pad.names.map((name, side) => ({
      face: h("span", null, name),
      isOn: draft.side === side,
      pick: set({
        side,
        ...(draft.partner === side && { partner: undefined }),
        ...(draft.special === "pass" && suitBid),
      }),
    }));
    const { form } = this.#pad;
    const others = this.#pad.names.flatMap((name, side) =>
      side === draft.side ? [] : { name, side },
    );
    const partners = [{ name: _("Alone"), side: null }, ...others].map(({ name, side }) => ({
      face: h("span", null, name),
      isOn: draft.partner === side,
      pick: set({ partner: side }),
    }));
    const levels = LEVELS.filter((level) => level >= form.lowest_bid)
      .map(String)
      .map((level) => ({
        face: level,
        isOn: !draft.special && draft.level === level,
        pick: set({ level, ...suitBid }),
      }));
    const strains = STRAINS.map((strain) => ({
      face: strainFace(strain),
      label: strainName(strain),
      isOn: !draft.special && draft.strain === strain,
      pick: set({ strain, ...suitBid }),
    }));
    const specials = [...(this.#pad.form.misere_bids ?? []), "pass"].map((special) => ({
      face: special === "pass" ? _("All passed") : bidName(special, form.says_nullo),
      isOn: draft.special === special,
      pick: set({ special, tricks: noTricks, ...(special === "pass" && { side: null }) }),
    }));
    redraw(
      this.body,
      this.#group(_("Bidder"), "bidders", bidders),
      this.#group(_("Bid"), "bids", levels, strains, specials),
      this.#asksPartner() &&
        this.#group(pgettext("sheet heading", "Partner"), "bidders partners", partners),
      this.#askedSides().map((side, place) => this.#tricksGroup(side, place)),
    );
  }

  /** @type {(side: number, place: number) => Child} */
  #tricksGroup(side, place) {
    const { tricks, special } = this.#draft;
    const title = _("Tricks: {name}", { name: this.#pad.names[side] });
    const asked = this.#askedSides();
    /** Later answers that no longer fit are asked again, or are none if none are left. */
    const pick = (/** @type {number} */ taken) => () => {
      tricks[side] = taken;
      let left = TRICKS;
      for (const at of asked) {
        if ((tricks[at] ?? 0) > left) tricks[at] = null;
        if (left === 0) tricks[at] = 0;
        left -= tricks[at] ?? 0;
      }
    };
    if (special && special !== "pass") {
      return this.#group(title, "misere-result", [
        { face: _("None: made"), isOn: tricks[side] === 0, pick: pick(0) },
        { face: _("Took one: lost"), isOn: Boolean(tricks[side]), pick: pick(1) },
      ]);
    }
    const most = TRICKS - sum(asked.slice(0, place).map((at) => tricks[at]));
    const choices = Array.from({ length: most + 1 }, (_none, taken) => ({
      face: taken,
      isOn: tricks[side] === taken,
      pick: pick(taken),
    }));
    return this.#group(title, `tricks place-${place}`, choices);
  }

  /** @type {(title: string, kind: string, ...rows: Choice[][]) => Child} */
  #group(title, kind, ...rows) {
    /** @type {(choice: Choice, focus: string) => Child} */
    const button = ({ face, label, isOn, pick }, focus) => {
      const onclick = () => {
        pick();
        this.#draw();
        this.showCounts([]);
        this.#showNextStep();
        this.#onChange();
      };
      const named = { "aria-label": label, "aria-pressed": isOn, "data-focus": focus };
      return h("button", { type: "button", class: "key", onclick, ...named }, face);
    };
    return h(
      "fieldset",
      { class: ["choices", kind] },
      h("legend", null, title),
      rows.map((choices, row) =>
        h(
          "div",
          null,
          choices.map((choice, at) => button(choice, `${kind} ${row} ${at}`)),
        ),
      ),
    );
  }

  #showNextStep() {
    const open = this.body.querySelector("fieldset:not(:has([aria-pressed=true]))");
    open?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {number} score */
function signed(score) {
  return (score > 0 ? "+" : "") + formatNumber(score);
}

/** @type {(numbers: (number | null)[]) => number} */
const sum = (numbers) => numbers.map(Number).reduce((total, number) => total + number, 0);
