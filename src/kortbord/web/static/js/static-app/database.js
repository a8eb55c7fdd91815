/** Tables, pads and clubs in IndexedDB. A write has reached the disk when its promise resolves. */

/** @typedef {{kind: string, key: string, revision: number, body: string, wakeAt: number | null}} Document */
/** @typedef {{kind: string, key: string, number: number, body: string}} Part */
/** @typedef {{documents: Document[], parts: Part[]}} Records */
/** @typedef {{documents: IDBObjectStore, parts: IDBObjectStore}} Stores */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
export async function openDatabase() {
  connection ??= connect();
  try {
    return await connection;
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

/** Why storage failed, as the key of a notice. */
export function failureOf(/** @type {unknown} */ error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

/** The functions behind runtime/store.py. */
export const documents = {
  /** @type {(kind: string, key: string) => Promise<Document | undefined>} */
  load: (kind, key) => transact("readonly", (stores) => done(stores.documents.get([kind, key]))),

  /** @type {(kind: string, key: string) => Promise<Part[]>} */
  loadParts: (kind, key) =>
    transact("readonly", (stores) => done(stores.parts.getAll(partsOf({ kind, key })))),

  /**
   * False if the stored revision is not the one before.
   * @type {(kind: string, key: string, next: Omit<Document, "kind" | "key">, parts: [number, string][]) => Promise<boolean>}
   */
  save: (kind, key, next, parts) =>
    transact("readwrite", async (stores) => {
      const revision = (await done(stores.documents.get([kind, key])))?.revision ?? 0;
      if (revision !== next.revision - 1) return false;
      stores.documents.put({ kind, key, ...next });
      for (const [number, body] of parts) stores.parts.put({ kind, key, number, body });
      return true;
    }),

  /** @type {(kind: string, now: number) => Promise<string[]>} */
  due: (kind, now) =>
    transact("readonly", async (stores) => {
      const range = IDBKeyRange.bound([kind], [kind, now]);
      const keys = await done(stores.documents.index("wake").getAllKeys(range));
      return keys.map((key) => /** @type {string[]} */ (key)[1]);
    }),
};

/** @returns {Promise<Records>} */
export function readAll() {
  return transact("readonly", async (stores) => ({
    documents: await done(stores.documents.getAll()),
    parts: await done(stores.parts.getAll()),
  }));
}

/** How many of the documents here `merge` would replace. @param {Records} saved */
export function countOvertaken(saved) {
  return transact("readonly", async (stores) => {
    let count = 0;
    for (const { kind, key, revision } of saved.documents) {
      if ((await done(stores.documents.get([kind, key])))?.revision < revision) count++;
    }
    return count;
  });
}

/**
 * Takes in each document that is missing here or has come further, with its parts: all or none.
 * @param {Records} saved
 */
export function merge(saved) {
  return transact("readwrite", async (stores) => {
    const taken = new Set();
    for (const document of saved.documents) {
      const ours = await done(stores.documents.get([document.kind, document.key]));
      if (ours && ours.revision >= document.revision) continue;
      stores.documents.put(document);
      stores.parts.delete(partsOf(document));
      taken.add(`${document.kind} ${document.key}`);
    }
    for (const part of saved.parts) {
      if (taken.has(`${part.kind} ${part.key}`)) stores.parts.put(part);
    }
  });
}

async function connect() {
  const opening = indexedDB.open("kortbord", 1);
  opening.onupgradeneeded = () => {
    const made = opening.result.createObjectStore("documents", { keyPath: ["kind", "key"] });
    made.createIndex("wake", ["kind", "wakeAt"]);
    opening.result.createObjectStore("parts", { keyPath: ["kind", "key", "number"] });
  };
  return done(opening);
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const database = await openDatabase();
  try {
    const transaction = database.transaction(["documents", "parts"], mode, {
      durability: "strict",
    });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [documents, parts] = ["documents", "parts"].map((name) => transaction.objectStore(name));
    const working = work({ documents, parts }).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([working, committed]))[0];
  } catch (error) {
    // Safari cuts the connections of an app that has been in the background.
    database.close();
    connection = undefined;
    throw error;
  }
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {{kind: string, key: string}} document */
function partsOf({ kind, key }) {
  return IDBKeyRange.bound([kind, key], [kind, key, Infinity]);
}
