// Values in local storage. Where it is blocked or full, they last until the page closes.
import { ROOT } from "../lib/dom.js";
import { emit } from "../lib/events.js";
import { KEYS } from "./keys.js";
import { decode, encode } from "./versioned.js";

/** The id of a browser's first or only player, whose keys have no suffix. */
export const FIRST_PLAYER = "";

const PREFIX = `minesweeper${ROOT}`;
const KEY_PARTS = /^(.*?)(?:@([0-9a-f]+))?(?:\.unreadable\.\d+)?$/;

let playerId = FIRST_PLAYER;
/** @type {Map<string, any>} */
const unsaved = new Map();
/** @type {(name: keyof typeof KEYS, retry: () => boolean) => boolean} */
let freeSpace = () => false;

/** @param {typeof freeSpace} handler It frees some storage, and says whether the retry succeeded. */
export function whenFull(handler) {
  freeSpace = handler;
}

/** Whose values the stores read and write. */
export const currentPlayerId = () => playerId;

/** @param {string} id */
export function usePlayer(id) {
  playerId = id;
}

/** @type {<T>(id: string, act: () => T) => T} With that player's stores, until any `await`. */
export function asPlayer(id, act) {
  const before = playerId;
  playerId = id;
  try {
    return act();
  } finally {
    playerId = before;
  }
}

/** @template T */
export class Store {
  /** @type {Map<string, {text: string, data: T}>} By key. */
  #cached = new Map();

  /**
   * @param {keyof typeof KEYS} name
   * @param {T} empty
   * @param {(data: any) => boolean} isValid
   */
  constructor(name, empty, isValid) {
    this.name = name;
    this.empty = empty;
    this.format = { ...KEYS[name], isValid };
  }

  get #key() {
    const hasSuffix = this.format.owner === "player" && playerId !== FIRST_PLAYER;
    return PREFIX + this.name + (hasSuffix ? `@${playerId}` : "");
  }

  /** @returns {T} The value now, which another tab may have changed. */
  read() {
    return unsaved.get(this.#key) ?? this.#load() ?? this.empty;
  }

  /** @param {T} data */
  write(data) {
    if (this.tryWrite(data)) return;
    unsaved.set(this.#key, data);
    if (this.#load()) emit("storage:problem", "failed");
    emit("storage:unsaved");
  }

  /** Whether its value will outlive the page. */
  isSaved() {
    return !unsaved.has(this.#key);
  }

  /** @param {T} data */
  tryWrite(data) {
    if (!this.#load()) return false;
    const [key, text] = [this.#key, encode(data, this.format)];
    const attempt = () => trySetting(key, Object.keys(Object(data)).length ? text : null);
    if (!attempt() && !freeSpace(this.name, attempt)) return false;
    this.#cached.set(key, { text, data });
    unsaved.delete(key);
    return true;
  }

  /** Keep an unreadable value under another key. If there is no room for that, it stays in place. */
  setAside() {
    const isMoved = trySetting(`${this.#key}.unreadable.${Date.now()}`, tryGetting(this.#key));
    if (isMoved) trySetting(this.#key, null);
    emit("storage:problem", isMoved ? "setAside" : "failed");
    return isMoved;
  }

  /** @param {() => unknown} listener Called when another tab has changed the value. */
  onChange(listener) {
    addEventListener("storage", ({ key }) => key === this.#key && listener());
  }

  /**
   * A way back to the very text that is stored now. Written again, it might need more space.
   * @returns {() => void}
   */
  checkpoint() {
    const key = this.#key;
    const [text, inMemory] = [tryGetting(key), unsaved.get(key)];
    return () => {
      if (text !== null) trySetting(key, text);
      if (inMemory) unsaved.set(key, inMemory);
    };
  }

  /** @returns {T | undefined} Nothing if storage is blocked, or holds what must not be overwritten. */
  #load() {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null) return this.empty;
      const cached = this.#cached.get(this.#key);
      return cached?.text === text ? cached.data : this.#decode(text);
    } catch {
      emit("storage:problem", "failed");
    }
  }

  /** @param {string} text */
  #decode(text) {
    const decoded = decode(text, this.format);
    if (decoded === "newer") return void emit("storage:problem", "newer");
    if (decoded === "unreadable") {
      return this.setAside() ? this.empty : undefined;
    }
    this.#cached.set(this.#key, { text, data: decoded.data });
    return /** @type {T} */ (decoded.data);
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

/**
 * Remove what this installation stored, and nothing of any other app on the origin.
 * @param {string} [id] With it, only what is that player's own.
 */
export function clearStorage(id) {
  const declared = Object.entries(KEYS).filter(
    ([, key]) => id === undefined || key.owner === "player",
  );
  const names = declared.map(([name]) => PREFIX + name);
  const isDoomed = (/** @type {string} */ key) => {
    const [, name, player = FIRST_PLAYER] = key.match(KEY_PARTS) ?? [];
    return names.includes(name) && (id ?? player) === player;
  };
  for (const key of [...unsaved.keys()].filter(isDoomed)) unsaved.delete(key);
  try {
    for (const key of Object.keys(localStorage).filter(isDoomed)) localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
}
