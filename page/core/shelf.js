// Every puzzle, in IndexedDB. What cannot be written there waits in memory, and is tried again with the next change.
//
// Each entry has a revision. A tab that would write over a revision it has not seen writes a new entry
// instead, so tabs never overwrite each other.

import { busy } from "./tasks.js";
/** @import { Summary, Work } from "./session.js" */

/**
 * @typedef {{id: string, revision: number}} Handle A tab's claim on an entry. The shelf keeps it up to date.
 * @typedef {Summary & {changed: number, isTouched: boolean, isDeleted?: boolean}} Listing
 * @typedef {Handle & Listing} Entry
 * @typedef {{listing: Listing, work?: Work<any>}} Content A puzzle that was never opened has no work.
 */

const DATABASE = "flipwise";
const VERSION = 1;
const STORES = ["entries", "work"];

/** @type {() => Handle} */
export const newHandle = () => ({ id: crypto.getRandomValues(new Uint32Array(4)).join("-"), revision: 0 });

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  const database = await resultOf(request);
  // A later release must be able to upgrade the database while this tab is open.
  database.onversionchange = () => database.close();
  return database;
}

export class Shelf {
  /** @type {"full" | "forbidden" | null} Why the last write, or a read since, failed. */
  trouble = null;
  /** Called after each write, with whether another tab's change made it a new entry. @type {(wasForked: boolean) => void} */
  onWrite = () => {};
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {Map<Handle, Content>} */
  #unwritten = new Map();
  #writing = Promise.resolve();

  /** @param {() => Promise<unknown>} beforeWrite what each write waits for */
  constructor(beforeWrite = async () => {}) {
    this.beforeWrite = beforeWrite;
  }

  get hasUnwritten() {
    return this.#unwritten.size > 0;
  }

  /**
   * All of a transaction happens, or none of it.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(entries: IDBObjectStore, work: IDBObjectStore) => Promise<T>} use
   */
  async #transact(mode, use) {
    const transaction = (await (this.#database ??= connect())).transaction(STORES, mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const used = use(transaction.objectStore("entries"), transaction.objectStore("work")).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([used, ended]);
    return result;
  }

  /**
   * Tries a second time, since the browser may have dropped the connection. After that the page warns, so that the
   * shelf is not taken to be empty.
   * @template T
   * @param {(entries: IDBObjectStore, work: IDBObjectStore) => Promise<T>} use
   */
  async #read(use) {
    const attempt = () =>
      this.#transact("readonly", use).catch(() => {
        this.#database = undefined;
        return null;
      });
    const result = (await attempt()) ?? (await attempt());
    if (result === null && this.trouble === null) {
      this.trouble = "forbidden";
      this.onWrite(false);
    }
    return result;
  }

  /** @returns {Promise<Entry[]>} the latest first, deleted ones too */
  async list() {
    await this.#writing;
    /** @type {Entry[]} */
    const stored = (await this.#read((entries) => resultOf(entries.getAll()))) ?? [];
    const unwritten = Array.from(this.#unwritten, ([handle, { listing }]) => ({ ...listing, ...handle }));
    const latest = new Map([...stored, ...unwritten].map((entry) => [entry.id, entry]));
    return [...latest.values()].sort((one, other) => other.changed - one.changed);
  }

  /** @type {(id: string) => Promise<Content & {handle: Handle} | null>} */
  async get(id) {
    await this.#writing;
    for (const [handle, content] of this.#unwritten) if (handle.id === id) return { ...content, handle };
    const reading = this.#read((entries, work) => Promise.all([resultOf(entries.get(id)), resultOf(work.get(id))]));
    const [entry, work] = (await reading) ?? [];
    return entry ? { listing: entry, work, handle: { id, revision: entry.revision } } : null;
  }

  /**
   * Never fails: see {@link trouble}.
   * @param {Iterable<[Handle, Content]>} contents
   */
  put(contents) {
    for (const [handle, content] of contents) this.#unwritten.set(handle, content);
    this.#writing = this.#writing.then(this.beforeWrite).then(() => this.#write());
    return busy(this.#writing);
  }

  async #write() {
    const batch = [...this.#unwritten];
    if (batch.length === 0) return;
    let wasForked = false;
    try {
      const written = await this.#transact("readwrite", (entries, works) =>
        Promise.all(
          batch.map(async ([handle, { listing, work }]) => {
            const stored = await resultOf(entries.get(handle.id));
            const { id, revision } = stored && stored.revision !== handle.revision ? newHandle() : handle;
            entries.put({ ...listing, id, revision: revision + 1 }, id);
            if (work) works.put(work, id);
            return { id, revision: revision + 1 };
          }),
        ),
      );
      batch.forEach(([handle, content], index) => {
        wasForked ||= handle.id !== written[index].id;
        Object.assign(handle, written[index]);
        if (this.#unwritten.get(handle) === content) this.#unwritten.delete(handle);
      });
      this.trouble = null;
    } catch (error) {
      // The browser may have dropped the connection.
      this.#database = undefined;
      this.trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden";
    }
    this.onWrite(wasForked);
  }

  /**
   * A deleted entry stays until {@link purge}. It comes back if a tab that has it open changes it.
   * @param {string} id
   * @param {boolean} isDeleted
   */
  async setDeleted(id, isDeleted) {
    await this.#writing;
    for (const [handle, content] of this.#unwritten) if (handle.id === id) content.listing = { ...content.listing, isDeleted };
    await this.#transact("readwrite", async (entries) => {
      const entry = await resultOf(entries.get(id));
      if (entry) entries.put({ ...entry, isDeleted }, id);
    }).catch((error) => this.trouble ?? Promise.reject(error));
  }

  /** Removes the deleted entries for good, which may make room for what waits. */
  async purge() {
    await this.#writing;
    for (const [handle, { listing }] of this.#unwritten) if (listing.isDeleted) this.#unwritten.delete(handle);
    await this.#transact("readwrite", async (entries, work) => {
      for (const { id, isDeleted } of await resultOf(entries.getAll())) {
        if (isDeleted) [entries, work].forEach((store) => store.delete(id));
      }
    }).catch((error) => this.trouble ?? Promise.reject(error));
    await this.put([]);
  }
}
