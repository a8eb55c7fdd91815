/** SHAKE-256 (FIPS 202), which Web Crypto lacks. Lane (x, y) of the state is at x + 5y. */

const RATE = 136;
const ROUNDS = 24;
const FIVE = [0, 1, 2, 3, 4];

/**
 * The first `length` bytes of output for a text's UTF-8 bytes.
 * @type {(text: string, length: number) => DataView}
 */
export function shake256(text, length) {
  const message = padded(new TextEncoder().encode(text));
  const lanes = new BigUint64Array(25);
  for (let block = 0; block < message.byteLength; block += RATE) {
    for (let at = 0; at < RATE; at += 8) lanes[at / 8] ^= message.getBigUint64(block + at, true);
    permute(lanes);
  }
  const output = new DataView(new ArrayBuffer(RATE * Math.ceil(length / RATE)));
  for (let block = 0; block < length; block += RATE) {
    for (let at = 0; at < RATE; at += 8) output.setBigUint64(block + at, lanes[at / 8], true);
    permute(lanes);
  }
  return new DataView(output.buffer, 0, length);
}

/** @param {Uint8Array} bytes */
function padded(bytes) {
  const blocks = new Uint8Array(RATE * Math.ceil((bytes.length + 1) / RATE));
  blocks.set([...bytes, 0x1f]);
  blocks[blocks.length - 1] |= 0x80;
  return new DataView(blocks.buffer);
}

/** @param {BigUint64Array} lanes */
function permute(lanes) {
  let register = 1;
  for (let round = 0; round < ROUNDS; round++) {
    theta(lanes);
    rhoAndPi(lanes);
    chi(lanes);
    // Iota: the round's constant is seven bits from a shift register.
    for (let bit = 0; bit < 7; bit++) {
      lanes[0] ^= BigInt(register & 1) << BigInt(2 ** bit - 1);
      register = (register << 1) ^ (register & 0x80 ? 0x171 : 0);
    }
  }
}

/** @param {BigUint64Array} lanes */
function theta(lanes) {
  const parities = FIVE.map((x) => FIVE.reduce((sum, y) => sum ^ lanes[x + 5 * y], 0n));
  lanes.set(
    lanes.map((lane, at) => lane ^ parities[(at + 4) % 5] ^ rotate(parities[(at + 1) % 5], 1)),
  );
}

/** @param {BigUint64Array} lanes */
function rhoAndPi(lanes) {
  const before = lanes.slice();
  let [x, y] = [1, 0];
  for (let step = 1; step < 25; step++) {
    const rotated = rotate(before[x + 5 * y], ((step * (step + 1)) / 2) % 64);
    [x, y] = [y, (2 * x + 3 * y) % 5];
    lanes[x + 5 * y] = rotated;
  }
}

/** @param {BigUint64Array} lanes */
function chi(lanes) {
  /** @type {(at: number, steps: number) => bigint} */
  const along = (at, steps) => lanes[at - (at % 5) + ((at + steps) % 5)];
  lanes.set(lanes.map((lane, at) => lane ^ (~along(at, 1) & along(at, 2))));
}

/** @type {(lane: bigint, bits: number) => bigint} */
function rotate(lane, bits) {
  return BigInt.asUintN(64, (lane << BigInt(bits)) | (lane >> BigInt(64 - bits)));
}
