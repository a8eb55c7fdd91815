/**
 * Python, as the page sees it: one worker for the routes, and one in which bots think.
 * @import { Notices } from "./notices.js"
 */

import { pause } from "../pause.js";
import { connect } from "./calls.js";
import { openDatabase } from "./database.js";

/** @typedef {[string, string][]} HeaderList */
/** @typedef {{method: string, target: string, headers: HeaderList, body: ArrayBuffer}} Question */
/** @typedef {{status: number, headers: HeaderList, body: BodyInit | null}} Answer */

/** The page that has waited for Python gets the processor before the second worker does. */
const PAGE_FIRST_MS = 1000;

export class Python {
  isReady = false;
  /** @type {Worker[]} */
  #workers = [];
  #isStopped = false;
  /** @type {(call: ReturnType<typeof connect>) => void} */
  #becomeReady = () => {};
  /** @type {Promise<ReturnType<typeof connect>>} */
  #routes = new Promise((resolve) => {
    this.#becomeReady = resolve;
  });
  /** @type {Promise<ReturnType<typeof connect> | null> | undefined} */
  #thinker;
  /** What a bot's move will not wait for: the thinker's start, and reviews. */
  #longJobs = 1;
  /** @type {Map<number, (event: string | number) => void>} */
  #sockets = new Map();
  #socketsOpened = 0;
  #notices;

  /**
   * @param {string} address The app's.
   * @param {Notices} notices
   */
  constructor(address, notices) {
    this.address = address;
    this.#notices = notices;
  }

  /** Fails with an error whose `failure` names the notice, if the cause is known. */
  async start() {
    await openDatabase().catch(() => fail("refused"));
    const isNew = await this.#download();
    this.#notices.progress("starting");
    const call = this.#newWorker({
      socketEvent: (id, event) => this.#sockets.get(id)?.(event),
      think: (job, seconds, isPatient) => this.#think(job, seconds, isPatient),
      saveEnded: (failure) => this.#notices.warn(failure),
    });
    const toCompile = await call("serve", this.address);
    this.isReady = true;
    this.#becomeReady(call);
    this.#notices.progress(null);
    if (isNew) this.#notices.tell("ready");
    this.#thinker = this.#startThinker(toCompile);
  }

  stop() {
    this.#isStopped = true;
    for (const worker of this.#workers) worker.terminate();
  }

  /** @type {(question: Question) => Promise<Answer>} */
  async answer(question) {
    return (await this.#routes)("request", question).catch((error) => {
      // The routes answer for their own faults, so the interpreter itself has failed.
      this.#notices.insist("crashed", "retry", () => location.reload());
      throw error;
    });
  }

  /**
   * Opens a live socket. `onEvent` gets each text, and last the code with which it closed.
   * @param {{target: string, headers: HeaderList, protocols: string[]}} address
   * @param {(event: string | number) => void} onEvent
   */
  openSocket(address, onEvent) {
    const id = ++this.#socketsOpened;
    this.#sockets.set(id, onEvent);
    this.#routes.then((call) => call("openSocket", id, address));
    return () => this.#sockets.delete(id) && this.#routes.then((call) => call("closeSocket", id));
  }

  /** Has the service worker fetch what it lacks, and returns whether there was any. */
  async #download() {
    let isNew = false;
    navigator.serviceWorker.addEventListener("message", ({ data: { progress } }) => {
      if (progress === undefined || this.isReady) return;
      isNew = true;
      this.#notices.progress("downloading", progress);
    });
    const answer = await fetch(`${this.address}app/runtime/all`).catch(() => fail("unreachable"));
    const { failure } = await answer.json();
    return failure ? fail(failure) : isNew;
  }

  /** @param {Parameters<typeof connect>[1]} functions */
  #newWorker(functions) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#workers.push(worker);
    if (this.#isStopped) worker.terminate();
    return connect(worker, functions);
  }

  /** @param {string[] | null} toCompile */
  async #startThinker(toCompile) {
    await pause(PAGE_FIRST_MS);
    try {
      const call = this.#newWorker({});
      await call("prepareToThink", this.address, toCompile);
      this.#longJobs--;
      return call;
    } catch {
      return null; // A phone short of memory plays on with bots that do not search.
    }
  }

  /** @type {(job: string, seconds: number, isPatient: boolean) => Promise<string | undefined>} */
  async #think(job, seconds, isPatient) {
    if (!isPatient && this.#longJobs) return undefined;
    this.#longJobs += Number(isPatient);
    try {
      return await (await this.#thinker)?.("think", job, seconds);
    } finally {
      this.#longJobs -= Number(isPatient);
    }
  }
}

/** @type {(failure: string) => never} */
function fail(failure) {
  throw Object.assign(new Error(failure), { failure });
}
