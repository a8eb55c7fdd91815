/** SHA-256 (FIPS 180-4). Browsers withhold `crypto.subtle` on a home network's plain HTTP. */

const PRIMES = firstPrimes(64);
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/**
 * The digest of a text's UTF-8 bytes, in hexadecimal.
 * @param {string} text
 */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let hash = START;
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    const mixed = schedule(message, offset).reduce(round, hash);
    hash = hash.map((word, index) => (word + mixed[index]) >>> 0);
  }
  return hash.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** @param {Uint8Array} bytes */
function padded(bytes) {
  const blocks = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  blocks.set([...bytes, 0x80]);
  const message = new DataView(blocks.buffer);
  message.setUint32(blocks.length - 4, bytes.length * 8);
  return message;
}

/** @type {(message: DataView, offset: number) => number[]} */
function schedule(message, offset) {
  const words = Array.from({ length: 16 }, (_, index) => message.getUint32(offset + 4 * index));
  for (let t = 16; t < 64; t++) {
    const [x, y] = [words[t - 15], words[t - 2]];
    const sigma0 = rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3);
    const sigma1 = rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10);
    words.push((words[t - 16] + sigma0 + words[t - 7] + sigma1) >>> 0);
  }
  return words;
}

/** @type {(registers: number[], word: number, t: number) => number[]} */
function round([a, b, c, d, e, f, g, h], word, t) {
  const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
  const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
  const first = h + sum1 + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[t] + word;
  const second = sum0 + ((a & b) ^ (a & c) ^ (b & c));
  return [(first + second) >>> 0, a, b, c, (d + first) >>> 0, e, f, g];
}

/** @type {(word: number, bits: number) => number} */
function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/** @param {number} number */
function fractionBits(number) {
  return ((number % 1) * 2 ** 32) >>> 0;
}

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes;
}
