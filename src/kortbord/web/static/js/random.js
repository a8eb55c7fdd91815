/**
 * Random hex digits. Unlike `crypto.randomUUID`, this also works over plain HTTP.
 * @param {number} [bytes]
 */
export function randomId(bytes = 16) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}
