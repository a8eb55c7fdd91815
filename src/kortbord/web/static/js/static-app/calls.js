/** Calls between a page and its worker, in either direction. */

/**
 * Answers the other side's calls with `functions`, and returns a way to call its own.
 * @param {Pick<Worker, "postMessage" | "addEventListener">} otherSide
 * @param {Record<string, (...values: any[]) => unknown>} functions
 * @returns {(name: string, ...values: unknown[]) => Promise<any>}
 */
export function connect(otherSide, functions) {
  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let calls = 0;

  otherSide.addEventListener("message", async ({ data: { id, name, values, result, error } }) => {
    if (name) {
      try {
        otherSide.postMessage({ id, result: await functions[name](...values) });
      } catch (thrown) {
        otherSide.postMessage({ id, error: String(thrown) });
      }
      return;
    }
    if (error) waiting.get(id)?.reject(new Error(error));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  });
  otherSide.addEventListener("error", ({ message }) => {
    for (const { reject } of waiting.values()) reject(new Error(message));
  });

  return (name, ...values) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      otherSide.postMessage({ id: calls, name, values });
    });
}
