/** The table as screens and family scripts use it: the state on screen, and ways to act on it. */

import { store, stored } from "../device/memory.js";
import { _ } from "../i18n.js";
import { Refusal } from "../transport/api.js";
import { announce, forgetAnnouncements, showRefusal } from "../widgets/dialogs.js";
import { guardUntilAnswered } from "../widgets/second-tap.js";
import { HandOver } from "./hand-over.js";
import { seatName } from "./parts/badge.js";
import { isSameDeal, newEntries, Playback } from "./playback.js";
import { withProgress } from "./progress.js";
import { choose } from "./sheets/chooser.js";

/** @import { HintAnswer, TableState } from "../wire.js" */
/** @import { FamilyTable, Rules, State } from "./types.js" */

const NOTE_MS = 3500;
const NOTE_MS_PER_LETTER = 50;

/** Fires "draw" whenever the page should be drawn, and "state" after a new state's motion. */
export class Shell extends EventTarget {
  /** @type {State} The one on screen. Nothing is drawn before the first has come. */
  state = /** @type {any} */ (null);
  /** @type {string | null} The move that is on its way to the server. */
  pending = null;
  /** @type {{text: string, kind: "refusal" | "hint" | "progress"} | null} */
  note = null;
  isConnected = true;
  isAwaitingHint = false;
  /** Whether the seat, or the request for one, is being given up on purpose. */
  isLettingGo = false;

  /** @type {(() => void) | null} Takes back a move that still waits for the pause for calls. */
  #withdraw = null;
  #handOver = new HandOver();
  /** @type {State} The state on screen as it came, with the cards of everyone on this device. */
  #sent = this.state;
  /** @type {Map<number | null, FamilyTable>} One for each seat, so that none sees another's choices. */
  #families = new Map();
  #createTable;
  #guardAgain = () => {};
  #noteTimer = 0;
  #questions = 0;
  #playback = new Playback(
    (state) => this.#show(state),
    () => this.redraw(),
  );

  /**
   * @param {HTMLElement} root
   * @param {import("./client.js").Client} client
   * @param {Rules} rules
   * @param {(shell: Shell) => FamilyTable} createTable
   */
  constructor(root, client, rules, createTable) {
    super();
    this.root = root;
    this.client = client;
    this.rules = rules;
    this.#createTable = createTable;
  }

  get family() {
    const seat = this.state?.seat ?? null;
    const family = this.#families.get(seat) ?? this.#createTable(this);
    this.#families.set(seat, family);
    return family;
  }

  /** Whether nothing is on its way, waiting to be shown or in motion. */
  get isSettled() {
    return this.pending === null && this.#questions === 0 && !this.#playback.isBusy;
  }

  /** The milliseconds for which the table still takes only calls. */
  get holdLeft() {
    return Math.max(0, this.state.receivedAt + this.state.hold_ms - Date.now());
  }

  /** The seats that this browser plays. */
  get ownSeats() {
    return (this.#sent.device?.seats ?? [this.#sent]).flatMap(({ seat }) => seat ?? []);
  }

  /** The person on a shared device whom play waits for, if any. */
  get due() {
    return this.#handOver.due(this.#sent);
  }

  /** The person on a shared device who is picking a card to snap, if any. */
  get snapper() {
    return this.#handOver.snapper;
  }

  /** @param {Partial<Pick<HandOver, "holder" | "snapper">>} change */
  handOver(change) {
    Object.assign(this.#handOver, change);
    this.#present(this.#sent);
    this.dispatchEvent(new Event("state"));
  }

  /** Whether someone without a seat has chosen to see the game, and not the way in. */
  get isWatching() {
    return this.ownSeats.length === 0 && this.recall("watching") === true;
  }

  /** @param {boolean} isWatching */
  watch(isWatching) {
    this.remember("watching", isWatching || null);
    this.redraw();
  }

  /** @param {boolean} isConnected */
  setConnected(isConnected) {
    if (isConnected === this.isConnected) return;
    this.isConnected = isConnected;
    if (!isConnected) this.#playback.expectAnyVersion();
    this.redraw();
  }

  /**
   * Takes in a state from the server.
   * @param {TableState} sent
   */
  receive(sent) {
    const state = { ...sent, rules: this.rules, receivedAt: Date.now() };
    this.#playback.add(/** @type {State} */ (state));
  }

  redraw() {
    if (this.state) this.dispatchEvent(new Event("draw"));
  }

  /**
   * Makes a move, and resolves once it is on screen. It replaces one that has not been sent yet.
   * @param {string} move
   * @param {{isCall?: boolean, seat?: number}} [options] A call does not wait for the pause that is
   *   held for it. `seat` is another person's on this device.
   * @returns {Promise<boolean>} Whether it was made.
   */
  play(move, { isCall = false, seat } = {}) {
    return this.#submit(move, this.route("/moves", seat), { move }, isCall ? 0 : this.holdLeft);
  }

  /**
   * Plays a move that is on offer, and otherwise says which rule forbids it.
   * @param {string} move
   * @param {{isCall?: boolean}} [options]
   */
  async attempt(move, options) {
    const isSending = this.pending !== null && this.#withdraw === null;
    if (isSending || this.state.legal_moves.includes(move)) return this.play(move, options);
    const reason = await this.check(move);
    if (reason) this.say(reason);
    return false;
  }

  undo() {
    return this.#submit("undo", this.route("/undo"), {}, 0);
  }

  /**
   * Asks which move is meant. One that has not been sent yet must not overtake the answer.
   * @type {typeof choose}
   */
  choose = (title, options) => {
    if (options.length > 1) this.#withdraw?.();
    return choose(title, options);
  };

  /**
   * Why a move would be refused, or null if it is legal.
   * @param {string} move
   * @param {number} [seat]
   * @returns {Promise<string | null>}
   */
  async check(move, seat) {
    return (await this.ask("POST", "/check", { move }, seat))?.message ?? null;
  }

  /** Suggests a move, which stays in view until the next one is made. */
  async hint() {
    if (this.isAwaitingHint) return;
    const asked = this.state;
    this.isAwaitingHint = true;
    /** @type {HintAnswer | null} */
    const hint = await withProgress(
      this.ask("GET", "/hint"),
      async () => (await this.client.send("GET", this.route("/queue"))).hint,
      (place) => this.say(place ?? _("Thinking…"), "progress"),
    );
    this.isAwaitingHint = false;
    if (this.note?.kind === "progress") this.note = null;
    if (hint && !hasMovedOn(asked, this.state) && asked.seat === this.state.seat) {
      this.family.showHint?.(hint.move, this.state);
      this.say(hint.why, "hint");
    }
    this.redraw();
  }

  /**
   * A request that changes nothing. A refusal is shown above the hand, and gives null.
   * @type {(method: string, path: string, body?: unknown, seat?: number) => Promise<any>}
   */
  async ask(method, path, body, seat) {
    this.#questions++;
    // Later, so that a family may ask while it draws.
    queueMicrotask(() => this.redraw());
    try {
      return await this.client.send(method, this.route(path, seat), body);
    } catch (error) {
      return this.#refuse(error);
    } finally {
      this.#questions--;
      // Later again, so that the asker has taken in the answer.
      setTimeout(() => this.redraw());
    }
  }

  /**
   * A change to the table that is not a move, such as its seating. A refusal is shown as a toast.
   * @type {(method: string, path: string, body?: unknown) => Promise<boolean>}
   */
  async change(method, path, body) {
    const answered = guardUntilAnswered();
    try {
      await this.#take(await this.client.send(method, path, body));
      return true;
    } catch (error) {
      showRefusal(error);
      return false;
    } finally {
      answered();
    }
  }

  /**
   * Gives up the seat or the request for one, and with it the token.
   * @type {(method: string, path: string) => Promise<boolean>}
   */
  async letGo(method, path) {
    this.isLettingGo = true;
    const isDone = await this.change(method, path);
    if (isDone && this.ownSeats.length === 0) await this.client.dropToken();
    this.isLettingGo = false;
    return isDone;
  }

  /**
   * One of the table's routes, for the seat on screen or another on this device.
   * @param {string} path
   * @param {number | null} [seat]
   */
  route(path, seat = this.state.seat) {
    return this.state.device && seat !== null ? `${path}?seat=${seat}` : path;
  }

  /**
   * Shows a note above the hand; an empty text takes it away.
   * @param {string} text
   * @param {"refusal" | "hint" | "progress"} [kind]
   */
  say(text, kind = "refusal") {
    clearTimeout(this.#noteTimer);
    if (text && text !== this.note?.text) announce(text);
    this.note = text ? { text, kind } : null;
    if (text && kind === "refusal") {
      this.#noteTimer = setTimeout(() => this.say(""), NOTE_MS + NOTE_MS_PER_LETTER * text.length);
    }
    this.redraw();
  }

  /**
   * Asks which person on this device is meant, if there are several.
   * @param {string} title
   */
  chooseOwnSeat(title) {
    const options = this.ownSeats.map((value) => ({ value, label: this.nameOf(value) }));
    return choose(title, options);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return seatName(this.state, seat);
  }

  /**
   * What `remember` last stored in this browser for this table and seat, or null.
   * @param {string} key
   * @returns {any}
   */
  recall(key) {
    return stored(this.#memoryKey(key), null);
  }

  /** @type {(key: string, value: unknown) => void} */
  remember(key, value) {
    store(this.#memoryKey(key), value);
  }

  /** @param {string} key */
  #memoryKey(key) {
    return `table.${this.client.id}.${this.state.seat}.${key}`;
  }

  /** @type {(name: string, path: string, fields: object, delay: number) => Promise<boolean>} */
  async #submit(name, path, fields, delay) {
    if (name === this.pending) return false;
    this.#withdraw?.();
    if (this.pending !== null) return this.#drop(_("One moment: your last move is on its way."));
    const chosenAt = this.state;
    this.#guardAgain = guardUntilAnswered();
    this.pending = name;
    this.say("");
    if (delay > 0 && !(await this.#waitUnlessWithdrawn(delay))) return false;
    try {
      if (hasMovedOn(chosenAt, this.state)) {
        return this.#drop(_("Someone got in first, so your move was not made."));
      }
      const { version } = chosenAt;
      /** @param {Refusal} trouble */
      const onTrouble = (trouble) => trouble.status > 0 && this.say(trouble.message);
      await this.#take(await this.client.insist(path, { ...fields, version }, onTrouble));
      return true;
    } catch (error) {
      this.#refuse(error);
      return false;
    } finally {
      this.pending = null;
      this.#guardAgain();
      this.redraw();
    }
  }

  /** @type {(milliseconds: number) => Promise<boolean>} */
  #waitUnlessWithdrawn(milliseconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#withdraw = null;
        resolve(true);
      }, milliseconds);
      this.#withdraw = () => {
        clearTimeout(timer);
        this.#withdraw = this.pending = null;
        this.redraw();
        resolve(false);
      };
    });
  }

  /**
   * Takes in the answer to a change, and resolves once it is on screen.
   * @param {TableState} answer
   */
  async #take(answer) {
    this.receive(answer);
    while (this.state.version < answer.version && this.#playback.isBusy) {
      await new Promise((resolve) => this.addEventListener("draw", resolve, { once: true }));
    }
  }

  /** @param {string} reason */
  #drop(reason) {
    this.say(reason);
    return false;
  }

  /** @param {unknown} error */
  #refuse(error) {
    if (!(error instanceof Refusal)) throw error;
    this.say(error.message);
    return null;
  }

  /** @param {State} sent */
  async #show(sent) {
    const previous = /** @type {State | null} */ (this.state);
    this.#handOver.follow(previous, sent);
    const next = this.#handOver.present(sent);
    const paint = () => this.#present(sent);
    const { transition } = this.family;
    const isSameSeat = !previous || previous.seat === next.seat;
    if (transition && next.view && next.version !== previous?.version && isSameSeat) {
      const isGap = !previous?.view || newEntries(previous, next).length > 1;
      await transition.call(this.family, isGap ? null : previous, next, paint);
    } else {
      paint();
    }
    if (sent.device) {
      this.#handOver.passOn(previous, sent);
      paint();
    }
    this.dispatchEvent(new Event("state"));
  }

  /** @param {State} sent */
  #present(sent) {
    const previous = /** @type {State | null} */ (this.state);
    [this.#sent, this.state] = [sent, this.#handOver.present(sent)];
    if (previous && this.note?.kind === "hint" && hasMovedOn(previous, sent)) this.note = null;
    if (sent.device && previous?.seat !== this.state.seat) {
      this.note = null;
      forgetAnnouncements();
      this.#guardAgain();
    }
    this.redraw();
  }
}

/** @type {(before: State, after: State) => boolean} */
function hasMovedOn(before, after) {
  return !isSameDeal(before, after) || before.view.log.length !== after.view.log.length;
}
