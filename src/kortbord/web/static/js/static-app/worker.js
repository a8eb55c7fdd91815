/**
 * Runs Pyodide, either for the routes or for the bots' thinking.
 * @import { Question } from "./python.js"
 */

import { unpack } from "./bundle.js";
import { connect } from "./calls.js";
import * as database from "./database.js";

const NO_FILES = "data:,";
const STANDARD_LIBRARY = "/lib/python";
const BODILESS = [204, 304];

/** @type {any} */
let pyodide;
/** @type {any} The routes' `Transport`. */
let transport;
/** @type {any} */
let thinking;
/** @type {Map<number, any>} */
const sockets = new Map();

const call = connect(/** @type {any} */ (self), {
  /** Returns the sources that were compiled for want of bytecode, or null. */
  async serve(/** @type {string} */ address) {
    const { hasBytecode } = await load(address);
    const think = (/** @type {unknown[]} */ ...job) => call("think", ...job);
    const boot = pyodide.pyimport("kortbord.static_app.runtime.boot");
    transport = await boot.start(address, useDatabase, think);
    if (hasBytecode) return null;
    return taken(pyodide.pyimport("kortbord.static_app.runtime.bytecode").loaded_sources());
  },

  async request(/** @type {Question} */ { method, target, headers, body }) {
    const bytes = pyodide.toPy(new Uint8Array(body));
    const answer = await transport.request(method, target, headers, bytes);
    bytes.destroy();
    const [status, answered, content] = taken(answer);
    return { status, headers: answered, body: BODILESS.includes(status) ? null : content };
  },

  openSocket(id, { target, headers, protocols }) {
    const onEvent = (/** @type {string | number} */ event) => void call("socketEvent", id, event);
    sockets.set(id, transport.connect(target, headers, protocols, onEvent));
  },

  closeSocket(id) {
    sockets.get(id).close();
    sockets.get(id).destroy();
    sockets.delete(id);
  },

  async prepareToThink(/** @type {string} */ address, /** @type {string[] | null} */ toCompile) {
    const { keepBytecode } = await load(address);
    thinking = pyodide.pyimport("kortbord.static_app.runtime.thinking");
    thinking.prepare();
    if (!toCompile) return;
    const bytecode = pyodide.pyimport("kortbord.static_app.runtime.bytecode");
    await keepBytecode(taken(bytecode.compile_bundle(toCompile)));
  },

  think: (job, seconds) => thinking.carry_out(job, seconds),
});

/**
 * Starts Pyodide, with the bytecode of an earlier start if there is any.
 * @param {string} address The app's.
 */
async function load(address) {
  const indexURL = `${address}app/runtime/`;
  const cache = await caches.open(`kortbord ${address}`);
  // Bytecode is never checked against its source, so it is kept by release.
  const key = `${address}bytecode/${await (await fetch(`${address}app/release.txt`)).text()}`;
  const bytecode = await cache.match(key);
  const sources = ["libraries", "kortbord"].map((name) => fetch(indexURL + name).then(unpack));
  const bundles = Promise.all(bytecode ? [...sources, unpack(bytecode)] : sources);
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  pyodide = await loadPyodide({
    indexURL,
    // The standard library comes as plain files, beside which its bytecode can lie.
    stdLibURL: NO_FILES,
    env: { PYTHONPATH: STANDARD_LIBRARY },
    async fsInit(/** @type {any} */ files) {
      const folders = new Set();
      for (const [path, content] of (await bundles).flatMap((bundle) => [...bundle])) {
        const folder = `/${path.slice(0, path.lastIndexOf("/"))}`;
        if (!folders.has(folder)) files.mkdirTree(folder);
        folders.add(folder);
        files.writeFile(`/${path}`, content, { canOwn: true });
      }
    },
  });
  return {
    hasBytecode: Boolean(bytecode),
    // Without room for it, each start is merely slower.
    keepBytecode: (/** @type {BodyInit} */ bundle) =>
      cache.put(key, new Response(bundle)).catch(() => {}),
  };
}

/** What runtime/store.py calls. */
async function useDatabase(/** @type {string} */ json) {
  const [name, ...values] = JSON.parse(json);
  const answer = await /** @type {any} */ (database.documents)[name](...values).then(
    (/** @type {unknown} */ result) => ({ result }),
    (/** @type {unknown} */ error) => ({ failure: database.failureOf(error) }),
  );
  if (name === "save") call("saveEnded", answer.failure);
  return JSON.stringify(answer);
}

/** A Python value as plain JavaScript. */
function taken(/** @type {any} */ proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}
