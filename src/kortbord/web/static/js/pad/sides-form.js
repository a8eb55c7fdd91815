/** A deal written side by side: as a score, as table and hand, or card by card. */

import { fill, h, icon } from "../dom.js";
import { _, formatNumber } from "../i18n.js";
import { redraw } from "../widgets/redraw.js";
import { key } from "./keys.js";
import { layoutInput } from "./layout-input.js";
import { meldsInput } from "./melds-input.js";
import { numberInput } from "./number-input.js";
import { entryOf } from "./side-draft.js";

/** @import { Child } from "../dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { DealForm } from "./editor.js" */
/** @import { Method } from "./side-draft.js" */
/** @import { Pad } from "./state.js" */
/** @import { SideCounted } from "../wire.js" */

/**
 * @typedef {object} Input One way to write one side.
 * @property {HTMLElement} keys
 * @property {() => Child} display
 * @property {() => boolean} advance Moves to the side's next field; false if there is none.
 */

const MOST_FINES = 9;

/** @implements {DealForm} */
export class SidesForm {
  body = h("div", { class: "sides-form" });
  keys = h("div", { class: "form-keys" });
  #display = h("div", { class: "side-display" });
  #extras = h("div", { class: "side-extras" });
  #count = h("p", { class: "side-count" });
  #spoken = h("p", { class: "visually-hidden", "aria-live": "polite" });
  #nextKey = key([_("Next"), icon("arrow-right")], () => this.advance(), { kind: "next" });
  /** @type {SideCounted[]} */
  #counts = [];
  #pad;
  #draft;
  #onChange;
  #tiles;
  #input;

  /**
   * @param {Pad} pad
   * @param {Draft} draft
   * @param {() => void} onChange
   */
  constructor(pad, draft, onChange) {
    this.#pad = pad;
    this.#draft = draft;
    this.#onChange = onChange;
    this.#tiles = draft.sides.map((_side, side) =>
      h("button", { type: "button", class: "side-tile", onclick: () => this.#choose(side) }),
    );
    const shown = draft.playing.map((side) => this.#tiles[side]);
    const columns = Math.ceil(shown.length / Math.ceil(shown.length / 4));
    const tiles = h("div", { class: "side-tiles", style: { "--columns": columns } }, shown);
    fill(this.body, tiles, this.#display, this.#extras, this.#count, this.#spoken);
    this.#input = this.#startInput();
    this.#draw();
  }

  get #side() {
    return this.#draft.sides[this.#draft.active];
  }

  entry() {
    const { sides, playing, ender } = this.#draft;
    const written = sides.map(
      (side, at) => (playing.includes(at) && entryOf(side, this.#pad.form)) || {},
    );
    const hasEnder = ender !== null && playing.includes(ender) && !sides[ender].isAbsent;
    return { sides: written, ender: hasEnder ? ender : null };
  }

  gap() {
    const { sides, playing } = this.#draft;
    const side = playing.find((at) => !entryOf(sides[at], this.#pad.form));
    if (side === undefined) return null;
    this.#choose(side);
    return _("The score for {name} is missing.", { name: this.#pad.names[side] });
  }

  /** @param {SideCounted[]} counts */
  showCounts(counts) {
    this.#counts = counts;
    this.#drawScores();
  }

  advance() {
    if (this.#input.advance()) return true;
    const { playing, active } = this.#draft;
    const next = playing.find((side) => side > active);
    this.#choose(next ?? playing[0]);
    return next !== undefined;
  }

  /** @param {number} side */
  #choose(side) {
    const { method } = this.#side;
    this.#draft.active = side;
    // A side with nothing written goes on in the way that the last one was written.
    if (!entryOf(this.#side, this.#pad.form)) this.#side.method = method;
    this.#draft.method = this.#side.method;
    this.#input = this.#startInput();
    this.#draw();
    this.#onChange();
  }

  #startInput() {
    const side = this.#side;
    const { form } = this.#pad;
    const changed = () => {
      side.isAbsent = false;
      delete this.#counts[this.#draft.active];
      this.#draw();
      this.#onChange();
    };
    /** @type {Record<Method, () => Input>} */
    const inputs = {
      score: () => numberInput(side, ["score"], changed),
      parts: () => numberInput(side, ["table", "hand"], changed),
      cards: () => meldsInput(side, Boolean(form.has_jokers), changed),
      layout: () => layoutInput(side.slots, form, changed),
    };
    const input = inputs[side.method]();
    this.keys.dataset.method = side.method;
    if (!this.#nextKey.parentNode) this.keys.append(h("div"), this.#nextKey);
    this.keys.firstChild?.replaceWith(input.keys);
    return input;
  }

  #draw() {
    redraw(this.#display, this.#input.display());
    redraw(this.#extras, this.#enderButton(), this.#fineButtons(), this.#absenceButton());
    this.#display.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    this.#drawScores();
  }

  /** Changes only text, since it runs when the server answers, which may be in mid-tap. */
  #drawScores() {
    const { active, sides } = this.#draft;
    for (const [side, tile] of this.#tiles.entries()) {
      const count = this.#counts[side];
      const score = count?.score ?? entryOf(sides[side], this.#pad.form)?.score ?? null;
      tile.ariaPressed = String(side === active);
      fill(
        tile,
        h("span", null, this.#pad.names[side]),
        " ",
        h(
          "b",
          null,
          count?.remark && icon("warning"),
          sides[side].isAbsent ? "–" : score !== null && formatNumber(score),
        ),
      );
    }
    const { remark, lines } = this.#counts[active] ?? { remark: null, lines: [] };
    const sum = lines.map(({ label, points }) => `${label} ${formatNumber(points)}`).join(" · ");
    const text = remark ?? (lines.length > 1 ? sum : "");
    this.#count.classList.toggle("doubt", Boolean(remark));
    this.#count.textContent = text;
    const spoken = this.#tiles[active].textContent;
    if (this.#spoken.textContent !== spoken) this.#spoken.textContent = spoken;
  }

  #enderButton() {
    const { ender, bonus, call } = this.#pad.form;
    if (!ender) return null;
    const draft = this.#draft;
    const isEnder = draft.ender === draft.active;
    const label = {
      went_out: _("Went out (+{points})", { points: bonus }),
      knocked: _("Knocked"),
      called: _("Called {call}", { call: call ?? "" }),
      made_bid: _("Made the bid"),
    }[ender];
    return this.#extra("ender", isEnder, [isEnder && icon("check"), label], () => {
      draft.ender = isEnder ? null : draft.active;
    });
  }

  #absenceButton() {
    const side = this.#side;
    const canBeMissed = !this.#pad.form.has_fixed_sides && this.#draft.playing.length > 2;
    if (!canBeMissed && !side.isAbsent) return null;
    const label = this.#pad.form.lowest_wins
      ? _("Did not play, and cannot win")
      : _("Did not play");
    return this.#extra("absent", side.isAbsent, [side.isAbsent && icon("check"), label], () => {
      side.isAbsent = !side.isAbsent;
    });
  }

  #fineButtons() {
    const side = this.#side;
    const { fine } = this.#pad.form;
    if (!fine) return null;
    const label = _("Fine (−{points})", { points: fine });
    return [
      this.#extra("fine", side.fines > 0, side.fines ? `${side.fines} × ${label}` : label, () => {
        side.fines = Math.min(MOST_FINES, side.fines + 1);
      }),
      side.fines > 0 &&
        this.#extra("no-fine", null, _("No fine"), () => {
          side.fines = 0;
        }),
    ];
  }

  /** @type {(name: string, isOn: boolean | null, face: Child, change: () => void) => Child} */
  #extra(name, isOn, face, change) {
    const onclick = () => {
      change();
      this.#draw();
      this.#onChange();
    };
    const attributes = { type: "button", class: "button small", "data-focus": name, onclick };
    return h("button", { ...attributes, "aria-pressed": isOn }, face);
  }
}
