/**
 * Serves one release of the app from the cache, and passes what only Python can answer to the tab
 * that runs it. A newer release has a worker of its own, which waits until it has all its files.
 *
 * The build joins this file to `release` and bundle.js, since Firefox runs no module here.
 */

import { unpack } from "./bundle.js";

/** @typedef {{path: string, size: number, sha256: string, inflate: boolean}} Download */
/** @typedef {Event & {waitUntil: (work: Promise<unknown>) => void}} ExtendableEvent */

/** @type {any} */
const worker = self;
/** @type {{downloads: Record<string, Download>, types: Record<string, string>}} */
const { downloads, types } = worker.release;
const SCOPE = worker.registration.scope;
const PAGES = `${SCOPE}app/`;
const CACHE = `kortbord ${SCOPE}`;

/** @type {Promise<Map<string, Uint8Array<ArrayBuffer>>> | undefined} */
let screens;
/** @type {Promise<unknown> | undefined} */
let downloading;
/** @type {Set<(reply: null) => void>} Unanswered ones. A closed tab would never answer. */
const questions = new Set();

worker.addEventListener("install", (/** @type {ExtendableEvent} */ event) => {
  // The first release shows its front page while the rest arrives.
  event.waitUntil(worker.registration.active ? downloadAll() : stored(downloads.screens));
});

worker.addEventListener("activate", (/** @type {ExtendableEvent} */ event) => {
  event.waitUntil(dropOtherReleases());
});

// Both releases are told of an update, since the old one stays for as long as it owes an answer.
worker.addEventListener("message", () => {
  for (const giveUp of questions) giveUp(null);
  worker.skipWaiting();
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (!event.request.url.startsWith(`${location.origin}/`)) return;
  event.respondWith(answer(event.request, event.clientId));
});

/** @type {(request: Request, clientId: string) => Promise<Response>} */
async function answer(request, clientId) {
  const url = new URL(request.url);
  const path = await pathInApp(request, clientId);
  if (path === null) {
    const name = `${url.origin}${url.pathname}`.replace(SCOPE, "") || "index.html";
    return (await screen(name)) ?? fetch(request);
  }
  if (request.destination === "document") {
    return Response.redirect(`${SCOPE}#/${path}${url.search}`);
  }
  if (path === "runtime/all") return reportOn(downloadAll());
  if (path.startsWith("runtime/")) return typed(path, (await stored(downloads[path])).body);
  if (path.startsWith("ready-made/")) {
    return (await screen(path)) ?? new Response(null, { status: 204 });
  }
  return (await screen(path)) ?? askPython(request, `/${path}${url.search}`);
}

/**
 * What follows `app/` in an address. A page of ours may also ask for a path from the host's root.
 * @type {(request: Request, clientId: string) => Promise<string | null>}
 */
async function pathInApp({ url, mode }, clientId) {
  const { origin, pathname } = new URL(url);
  if (url.startsWith(PAGES)) return `${origin}${pathname}`.slice(PAGES.length);
  const asker = mode !== "navigate" && clientId ? await worker.clients.get(clientId) : undefined;
  return asker?.url.startsWith(PAGES) ? pathname.slice(1) : null;
}

/** @param {string} name A page, script, style or picture. */
async function screen(name) {
  screens ??= stored(downloads.screens).then(unpack);
  const files = await screens.catch((error) => {
    screens = undefined;
    throw error;
  });
  return files.has(name) ? typed(name, files.get(name)) : undefined;
}

/** @type {(name: string, body?: BodyInit | null) => Response} */
function typed(name, body) {
  const type = types[name.slice(name.lastIndexOf("."))] ?? "application/octet-stream";
  // Nothing may outlast its release in the browser's other caches.
  return new Response(body, { headers: { "Content-Type": type, "Cache-Control": "no-store" } });
}

/**
 * Only one tab runs Python, and the others keep quiet.
 * @type {(request: Request, target: string) => Promise<Response>}
 */
async function askPython(request, target) {
  const { method, headers } = request;
  const question = { method, target, headers: [...headers], body: await request.arrayBuffer() };
  /** @type {{frameType: string, postMessage: MessagePort["postMessage"]}[]} */
  const windows = await worker.clients.matchAll();
  /** @type {MessageEvent | null} */
  const reply = await new Promise((resolve) => {
    /** @param {MessageEvent | null} event */
    const settle = (event) => questions.delete(settle) && resolve(event);
    questions.add(settle);
    for (const tab of windows.filter(({ frameType }) => frameType === "top-level")) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = settle;
      tab.postMessage({ question }, [port2]);
    }
  });
  return reply ? new Response(reply.data.body, reply.data) : Response.error();
}

function downloadAll() {
  downloading ??= downloadMissing().finally(() => {
    downloading = undefined;
  });
  return downloading;
}

async function downloadMissing() {
  const have = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  const missing = Object.values(downloads).filter(({ path }) => !have.has(SCOPE + path));
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  const windows = await worker.clients.matchAll();
  let arrived = 0;
  /** @param {number} size */
  const count = (size) => {
    arrived += size;
    if (worker.registration.installing) return;
    for (const tab of windows) tab.postMessage({ progress: arrived / total });
  };
  for (const file of missing) await stored(file, count);
}

/** @param {Promise<unknown>} work */
async function reportOn(work) {
  try {
    await work;
    return new Response("{}");
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return new Response(JSON.stringify({ failure: isFull ? "full" : "unreachable" }));
  }
}

/**
 * A file of this release from the cache, where it is put if it is missing.
 * @type {(file: Download, onBytes?: (count: number) => void) => Promise<Response>}
 */
async function stored(file, onBytes) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(file.path);
  if (found) return found;
  const content = (await download(file, onBytes)).stream();
  const inflated = file.inflate ? content.pipeThrough(new DecompressionStream("gzip")) : content;
  const whole = await new Response(inflated).arrayBuffer();
  await cache.put(file.path, new Response(whole));
  return new Response(whole);
}

/** @type {(file: Download, onBytes?: (count: number) => void) => Promise<Blob>} */
async function download({ path, sha256 }, onBytes) {
  const reader = (await fetch(path, { cache: "no-store" })).body?.getReader();
  const chunks = [];
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    onBytes?.(read.value.length);
  }
  const content = new Blob(chunks);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== sha256) throw new Error(`${path} is missing or damaged`);
  return content;
}

async function dropOtherReleases() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const ours = Object.values(downloads).map(({ path }) => SCOPE + path);
  for (const request of await cache.keys()) {
    if (!ours.includes(request.url)) await cache.delete(request);
  }
}
