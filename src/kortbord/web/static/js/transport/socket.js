/** A live socket. It reopens by itself after a locked phone, a lost network or a restart. */

import { staticApp } from "./host.js";

const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const BAD_TOKEN = 4401;
const NOT_FOUND = 4404;

/**
 * @typedef {object} Listener
 * @property {(state: any, isFirst: boolean) => void} onState `isFirst` on this socket.
 * @property {() => void} onLost
 * @property {() => void} [onBadToken]
 */

export class LiveSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #closeLocal = () => {};
  #retryMs = FIRST_RETRY_MS;
  /** Whatever is due next: a ping, giving up on an answer, or another attempt. */
  #timer = 0;
  #address;
  #listener;

  /**
   * @param {() => {path: string, protocols?: string[]}} address Asked for at each attempt.
   * @param {Listener} listener
   */
  constructor(address, listener) {
    this.#address = address;
    this.#listener = listener;
    if (staticApp) return; // Python in a worker is never out of reach.
    addEventListener("online", () => this.open());
    addEventListener("offline", () => this.#retry());
    addEventListener("pageshow", ({ persisted }) => persisted && this.open());
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
  }

  /** Connects, in place of any earlier socket. */
  open() {
    this.#abandon();
    const { path, protocols } = this.#address();
    let frames = 0;
    /** @param {string} data */
    const receive = (data) => {
      const state = data === "pong" ? {} : JSON.parse(data);
      if (!("version" in state)) return;
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.onState(state, frames++ === 0);
    };
    if (staticApp) {
      this.#closeLocal = staticApp.openSocket(path, protocols ?? [], (event) =>
        typeof event === "string" ? receive(event) : this.#closed(event),
      );
      return;
    }
    const socket = new WebSocket(location.origin.replace("http", "ws") + path, protocols);
    socket.onmessage = ({ data }) => {
      this.#after(HEARTBEAT_MS, () => this.#probe());
      receive(data);
    };
    socket.onclose = ({ code }) => this.#closed(code);
    this.#socket = socket;
    this.#after(2 * ANSWER_MS, () => this.#retry());
  }

  /** @param {number} code */
  #closed(code) {
    if (code === BAD_TOKEN) this.#listener.onBadToken?.();
    else if (code === NOT_FOUND) location.reload();
    else this.#retry();
  }

  /** A socket that slept through a change of network looks open, but never answers. */
  #probe() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.open();
    this.#socket.send("ping");
    this.#after(ANSWER_MS, () => this.#retry());
  }

  #retry() {
    this.#abandon();
    this.#listener.onLost();
    // The spread keeps a restarted server from meeting every browser at once.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.open());
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #abandon() {
    this.#closeLocal();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** @type {(milliseconds: number, run: () => void) => void} */
  #after(milliseconds, run) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, milliseconds);
  }
}
