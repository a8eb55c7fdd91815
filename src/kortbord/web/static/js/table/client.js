/** One table's HTTP API, called with this browser's seat token. */

import { Refusal, request } from "../api.js";
import { language } from "../i18n.js";
import { seats } from "../memory.js";
import { randomId } from "../random.js";

const ANSWER_MS = 8000;
const FIRST_RESEND_MS = 400;
const LONGEST_RESEND_MS = 3000;
/** No answer, or an answer that says to try later. Whether the request took effect is unknown. */
const PASSING_TROUBLE = new Set([0, 429, 502, 503, 504]);

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class Client {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.url = `/api/tables/${id}`;
    /** @type {string | null} */
    this.token = takeLinkToken() ?? seats.get(id)?.token ?? null;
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
  async insist(path, fields, onTrouble) {
    const body = { ...fields, request_id: randomId() };
    for (let delay = FIRST_RESEND_MS; ; delay = Math.min(2 * delay, LONGEST_RESEND_MS)) {
      try {
        const signal = AbortSignal.timeout(ANSWER_MS);
        return await request("POST", this.url + path, { body, token: this.token, signal });
      } catch (error) {
        if (!(error instanceof Refusal && PASSING_TROUBLE.has(error.status))) throw error;
        onTrouble(error);
      }
      await pause(delay);
    }
  }

  /**
   * Keeps a token that the server has issued or accepted.
   * @param {{token: string, seat: number}} admission
   */
  keep({ token, seat }) {
    this.token = token;
    const known = seats.get(this.id);
    if (known?.token !== token || known.seat !== seat) seats.remember(this.id, { token, seat });
  }

  /** Gives up a token that opens no seat. A damaged link must not cost the seat kept here. */
  dropToken() {
    if (seats.get(this.id)?.token === this.token) seats.forget(this.id);
    this.token = seats.get(this.id)?.token ?? null;
  }
}

/** The token of a personal link. It leaves the address bar, from where people copy invitations. */
function takeLinkToken() {
  const token = /^#([\w-]+)/.exec(location.hash)?.[1];
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  return token;
}
