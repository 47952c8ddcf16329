// Values in IndexedDB, which has far more room than local storage. A browser may refuse it, and
// then every promise here is rejected.
import { createStore, promisifyRequest } from "../../vendor/idb-keyval/index.js";
import { ROOT } from "../lib/dom.js";

/** Each key is `[player's id, table's name, game's id]`. */
const database = createStore(`minesweeper${ROOT}recordings`, "values");

/** @param {string[]} start The keys that begin so. An array sorts after every string. */
const under = (start) => IDBKeyRange.bound(start, [...start, []]);

/** @type {<T>(request: (store: IDBObjectStore) => IDBRequest<T>) => Promise<T>} */
const read = async (request) => database("readonly", (store) => promisifyRequest(request(store)));

/** @param {(store: IDBObjectStore) => unknown} change It is made whole, or not at all. */
async function write(change) {
  await database("readwrite", (store) => {
    change(store);
    return promisifyRequest(store.transaction);
  });
}

/** @param {string} [playerId] With it, only that player's. */
export function clearTables(playerId) {
  return write((store) => store.delete(under(playerId === undefined ? [] : [playerId])));
}

/**
 * One player's values of one kind, by the game's id.
 * @template T
 */
export class Table {
  #start;

  /**
   * @param {string} playerId
   * @param {"recordings" | "pins" | "kept" | "studies"} name
   */
  constructor(playerId, name) {
    this.#start = [playerId, name];
  }

  /** @type {(id: string) => Promise<T | undefined>} */
  get(id) {
    return read((store) => store.get([...this.#start, id]));
  }

  /** @type {(ids: string[]) => Promise<(T | undefined)[]>} */
  async getMany(ids) {
    return database("readonly", (store) =>
      Promise.all(ids.map((id) => promisifyRequest(store.get([...this.#start, id])))),
    );
  }

  count() {
    return read((store) => store.count(under(this.#start)));
  }

  async ids() {
    return idsIn(await read((store) => store.getAllKeys(under(this.#start))));
  }

  /** @returns {Promise<[string, T][]>} */
  async entries() {
    const [keys, values] = await database("readonly", (store) =>
      Promise.all([
        promisifyRequest(store.getAllKeys(under(this.#start))),
        promisifyRequest(store.getAll(under(this.#start))),
      ]),
    );
    return idsIn(keys).map((id, index) => [id, values[index]]);
  }

  /** @param {[string, T][]} entries */
  set(entries) {
    return write((store) => {
      for (const [id, value] of entries) store.put(value, [...this.#start, id]);
    });
  }

  /** @param {string[]} ids */
  delete(ids) {
    return write((store) => ids.forEach((id) => store.delete([...this.#start, id])));
  }
}

/** @param {IDBValidKey[]} keys */
const idsIn = (keys) => keys.map((key) => /** @type {string[]} */ (key)[2]);
