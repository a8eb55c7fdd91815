/** One table's HTTP API, called with this browser's seat token. */

import { forgetSeat, keepSeat } from "../device/kept-seats.js";
import { seats } from "../device/memory.js";
import { language } from "../i18n.js";
import { pause } from "../pause.js";
import { randomId } from "../random.js";
import { Refusal, request } from "../transport/api.js";

const ANSWER_MS = 8000;
const FIRST_RESEND_MS = 400;
const LONGEST_RESEND_MS = 3000;
/** No answer, or an answer that says to try later. Whether the request took effect is unknown. */
const PASSING_TROUBLE = new Set([0, 429, 502, 503, 504]);

export class Client {
  /** @type {string | null} */
  token = null;
  /** @type {string | null} The token that this page has last put in safe keeping. */
  #kept = null;
  #onToken;

  /**
   * @param {string} id
   * @param {() => void} onToken Told whenever the token changes.
   */
  constructor(id, onToken) {
    this.id = id;
    this.url = `/api/tables/${id}`;
    this.#onToken = onToken;
  }

  /** Subprotocols are the only header that a browser can set on a socket. */
  socketAddress() {
    const protocols = this.token ? ["kortbord", `bearer.${this.token}`] : ["kortbord"];
    return { path: `${this.url}/live?presence=true&lang=${language}`, protocols };
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   */
  send(method, path, body) {
    return request(method, this.url + path, { body, token: this.token });
  }

  /**
   * Posts until there is an answer. Every attempt has the same request id, so it counts once.
   * @param {string} path
   * @param {object} fields
   * @param {(trouble: Refusal) => void} onTrouble
   */
  insist(path, fields, onTrouble) {
    const body = { ...fields, request_id: randomId() };
    return persist("POST", this.url + path, { body, token: this.token }, onTrouble);
  }

  /** @param {string | null} token */
  use(token) {
    this.token = token;
    this.#onToken();
  }

  /**
   * Uses and keeps a token that the server has issued.
   * @param {import("../wire.js").Admission} admission
   */
  admit({ token }) {
    this.use(token);
    return this.keep();
  }

  /** Keeps the token in use, so that a later visit finds the seat. */
  async keep() {
    if (this.token === null || this.token === this.#kept) return;
    this.#kept = this.token;
    await keepSeat(this.id, this.token);
  }

  /** Gives up a token that opens no seat. Another tab may since have kept one that does. */
  async dropToken() {
    const kept = seats.get(this.id)?.token ?? null;
    const isDead = kept === this.token;
    this.use(isDead ? null : kept);
    if (isDead) await forgetSeat(this.id);
  }
}

/**
 * Repeats a request until it is answered.
 * @param {string} method
 * @param {string} url
 * @param {import("../transport/api.js").RequestOptions} options
 * @param {(trouble: Refusal) => void} [onTrouble]
 */
export async function persist(method, url, options, onTrouble) {
  for (let delay = FIRST_RESEND_MS; ; delay = Math.min(2 * delay, LONGEST_RESEND_MS)) {
    try {
      return await request(method, url, { ...options, signal: AbortSignal.timeout(ANSWER_MS) });
    } catch (error) {
      if (!(error instanceof Refusal && PASSING_TROUBLE.has(error.status))) throw error;
      onTrouble?.(error);
    }
    await pause(delay);
  }
}
