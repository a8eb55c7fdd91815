/** Calls to the HTTP API. Every failure arrives as a Refusal that can be shown to the user. */

import { _, language } from "../i18n.js";
import { staticApp } from "./host.js";

export class Refusal extends Error {
  /**
   * @param {number} status The HTTP status, or 0 if no answer came.
   * @param {{code: string, message: string} & Record<string, any>} body
   */
  constructor(status, body) {
    super(body.message);
    this.status = status;
    this.code = body.code;
    this.body = body;
  }
}

/**
 * Sends a request and returns the JSON of its answer, or null for an empty one.
 * @param {string} method
 * @param {string} url
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export async function request(method, url, options) {
  const text = await requestText(method, url, options);
  return text ? JSON.parse(text) : null;
}

/**
 * @typedef {object} RequestOptions
 * @property {unknown} [body] A Blob is sent as it is, anything else as JSON.
 * @property {string | null} [token]
 * @property {AbortSignal} [signal]
 */

/**
 * Sends a request and returns the text of its answer.
 * @param {string} method
 * @param {string} url
 * @param {RequestOptions} [options]
 */
export async function requestText(method, url, { body, token, signal } = {}) {
  const headers = new Headers({ "Accept-Language": language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const isFile = body instanceof Blob;
  if (body !== undefined) {
    headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  }
  let response;
  let text;
  try {
    response = await (staticApp?.fetch ?? fetch)(url, {
      method,
      headers,
      signal,
      body: isFile ? body : JSON.stringify(body),
    });
    text = await response.text();
  } catch {
    const message = _("The server cannot be reached. Check your connection and try again.");
    throw new Refusal(0, { code: "offline", message });
  }
  if (!response.ok) throw new Refusal(response.status, refusalBody(text));
  return text;
}

/** @param {string} text */
function refusalBody(text) {
  try {
    const body = JSON.parse(text);
    if (typeof body.message === "string") return body;
  } catch {
    // A proxy in front of the server answers in HTML.
  }
  return { code: "unavailable", message: _("The server is not answering. Try again in a moment.") };
}
