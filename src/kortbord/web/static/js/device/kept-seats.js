/**
 * The seats that this browser holds. Safari erases its storage after a week, and a home-screen app
 * starts with none, so the server keeps a copy in a cookie.
 */

import { Refusal, request } from "../transport/api.js";
import { hasServer } from "../transport/host.js";
import { seats } from "./memory.js";

/** @type {(table: string, token: string) => Promise<unknown>} */
export function keepSeat(table, token) {
  seats.remember(table, { token });
  return askCookie("PUT", `/${table}`, token);
}

/** @param {string} table */
export function forgetSeat(table) {
  seats.forget(table);
  return askCookie("DELETE", `/${table}`);
}

/** Brings back the seats that the cookie has and the storage has lost. */
export async function restoreSeats() {
  for (const { table, token } of (await askCookie("GET", ""))?.seats.reverse() ?? []) {
    if (!seats.get(table)) seats.remember(table, { token });
  }
}

/**
 * The cookie is only a spare, and the next visit tries again, so a failure gives null.
 * @type {(method: string, path: string, token?: string) => Promise<any>}
 */
async function askCookie(method, path, token) {
  if (!hasServer) return null;
  try {
    return await request(method, `/api/my-seats${path}`, { token });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
