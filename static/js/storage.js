// Versioned values in local storage. Where it fails, they last until the page closes.
import { ROOT, sayOnce } from "./dom.js";

const VERSION = 1;
const PREFIX = `minesweeper${ROOT}`;

const NOT_KEPT =
  "This browser’s storage is blocked or full, so new statistics and settings will not be kept.";
const NEWER = "Your records come from a newer version. They are left alone, and new ones not kept.";
const SET_ASIDE = "Some stored data could not be read. It has been set aside, not deleted.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @type {Set<string>} */
const ourKeys = new Set();

/** @template T */
export class Store {
  /** @type {{text: string, value: T} | undefined} */
  #cached;
  #writable = true;

  /**
   * @param {string} name
   * @param {T} empty
   * @param {(value: any) => boolean} isValid
   */
  constructor(name, empty, isValid) {
    this.key = PREFIX + name;
    ourKeys.add(this.key);
    this.empty = empty;
    this.isValid = isValid;
  }

  /** @returns {T} The value now, which another tab may have changed. */
  read() {
    if (unsaved.has(this.key)) return /** @type {T} */ (unsaved.get(this.key));
    try {
      const text = localStorage.getItem(this.key);
      this.#writable = true;
      if (text === null) return this.empty;
      return this.#cached?.text === text ? this.#cached.value : this.#parse(text);
    } catch {
      return this.empty;
    }
  }

  /** @param {T} value */
  write(value) {
    if (this.tryWrite(value)) return;
    unsaved.set(this.key, value);
    if (this.#writable) sayOnce(NOT_KEPT);
  }

  /** @param {T} value */
  tryWrite(value) {
    this.read();
    if (!this.#writable) return false;
    const text = JSON.stringify({ version: VERSION, data: value });
    try {
      if (Object.keys(Object(value)).length) localStorage.setItem(this.key, text);
      else localStorage.removeItem(this.key);
    } catch {
      return false;
    }
    this.#cached = { text, value };
    unsaved.delete(this.key);
    return true;
  }

  /** @param {string} text */
  #parse(text) {
    try {
      const { version, data } = JSON.parse(text);
      if (version === VERSION && this.isValid(data)) {
        this.#cached = { text, value: data };
        return data;
      }
      this.#writable = !(version > VERSION);
    } catch {
      // It is set aside below.
    }
    if (this.#writable) this.#setAside(text);
    else sayOnce(NEWER);
    return this.empty;
  }

  /** @param {string} text */
  #setAside(text) {
    try {
      localStorage.setItem(`${this.key}.unreadable.${Date.now()}`, text);
      localStorage.removeItem(this.key);
      sayOnce(SET_ASIDE);
    } catch {
      this.#writable = false;
      sayOnce(NOT_KEPT);
    }
  }
}

/**
 * A check for an object whose every value passes `isEntry`.
 * @param {(entry: any) => boolean} isEntry
 * @returns {(value: any) => boolean}
 */
export function objectOf(isEntry) {
  return (value) => value?.constructor === Object && Object.values(value).every(isEntry);
}

/**
 * `entries`, with this one as the newest, and at most `limit` in all.
 * @template T
 * @param {Record<string, T>} entries
 * @param {string} key
 * @param {T} value
 * @param {number} limit
 * @returns {Record<string, T>}
 */
export function withNewest(entries, key, value, limit) {
  const others = Object.entries(entries).filter(([other]) => other !== key);
  return Object.fromEntries([...others.slice(1 - limit), [key, value]]);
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
