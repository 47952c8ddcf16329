// Values in local storage. Where it is blocked or full, they last until the page closes.
import { emit, ROOT } from "./dom.js";
import { warnOnce } from "./messages.js";
import { decode, encode } from "./versioned.js";

/** @type {Map<string, any>} */
const unsaved = new Map();
const ourKeys = new Set();
/** @type {(asker: Store<any>, retry: () => boolean) => boolean} */
let freeSpace = () => false;

/** @param {typeof freeSpace} handler It frees some storage, and says whether the retry succeeded. */
export function whenFull(handler) {
  freeSpace = handler;
}

/** @template T */
export class Store {
  /** @type {{text: string, data: T} | undefined} */
  #cached;
  #writable = true;

  /**
   * @param {string} name
   * @param {import("./versioned.js").Format<T>} format
   */
  constructor(name, format) {
    this.key = `minesweeper${ROOT}${name}`;
    this.format = format;
    ourKeys.add(this.key);
  }

  /** @returns {T} The value now, which another tab may have changed. */
  read() {
    if (unsaved.has(this.key)) return unsaved.get(this.key);
    try {
      const text = localStorage.getItem(this.key);
      this.#writable = true;
      if (text === null) return this.format.empty;
      return this.#cached?.text === text ? this.#cached.data : this.#decode(text);
    } catch {
      warnOnce("storage.failed");
      return this.format.empty;
    }
  }

  /** @param {T} data */
  write(data) {
    if (this.tryWrite(data)) return;
    unsaved.set(this.key, data);
    if (this.#writable) warnOnce("storage.failed");
    emit("storage:failed");
  }

  /** Whether its value will outlive the page. */
  isSaved() {
    return !unsaved.has(this.key);
  }

  /** @param {T} data */
  tryWrite(data) {
    this.read();
    if (!this.#writable) return false;
    const text = encode(data, this.format);
    const attempt = () => trySetting(this.key, Object.keys(Object(data)).length ? text : null);
    if (!attempt() && !freeSpace(this, attempt)) return false;
    this.#cached = { text, data };
    unsaved.delete(this.key);
    return true;
  }

  /**
   * A way back to the very text that is stored now. Written again, it might need more space.
   * @returns {() => void}
   */
  checkpoint() {
    const { key } = this;
    const [text, inMemory] = [tryGetting(key), unsaved.get(key)];
    return () => {
      if (text !== null) trySetting(key, text);
      if (inMemory) unsaved.set(key, inMemory);
    };
  }

  /** @param {string} text */
  #decode(text) {
    const decoded = decode(text, this.format);
    if (typeof decoded === "object") {
      this.#cached = { text, data: decoded.data };
      return decoded.data;
    }
    // Nothing is written over what cannot be read, until that is safe under another key.
    this.#writable = false;
    if (decoded === "unreadable") {
      localStorage.setItem(`${this.key}.unreadable.${Date.now()}`, text);
      localStorage.removeItem(this.key);
      this.#writable = true;
    }
    warnOnce(decoded === "newer" ? "storage.newer" : "storage.setAside");
    return this.format.empty;
  }
}

/** @param {string} key */
function tryGetting(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string, text: string | null) => boolean} */
function trySetting(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Remove what this installation stored, and nothing of any other app on the origin. */
export function clearStorage() {
  unsaved.clear();
  try {
    for (const key of Object.keys(localStorage)) {
      if (ourKeys.has(key.replace(/\.unreadable\.\d+$/, ""))) localStorage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing.
  }
}
