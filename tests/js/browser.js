// The little of a browser that storage and delivery need. Import it before any of their modules.
import { beforeEach } from "node:test";

/** Its values are its own properties, as in a browser. */
class Storage {
  /** How many characters it can hold. */
  static quota = Infinity;
  static isBlocked = false;

  getItem(key) {
    if (Storage.isBlocked) throw new DOMException("blocked");
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    const size = Object.values({ ...this, [key]: text }).join("").length;
    if (Storage.isBlocked || size > Storage.quota) throw new DOMException("full");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

const documentElement = { dataset: { root: "/" } };
Object.defineProperty(globalThis, "localStorage", { value: new Storage() });
Object.assign(globalThis, {
  document: Object.assign(new EventTarget(), { documentElement }),
  addEventListener: () => {},
  requestIdleCallback: () => {},
  reportError: (error) => void Promise.reject(error),
});

const { clearStorage, FIRST_PLAYER, usePlayer } = await import("../../static/js/storage/store.js");

/** What the player would have been told about storage, in this test. */
export const problems = [];
document.addEventListener("storage:problem", ({ detail }) => problems.push(detail));

/** A new page in an empty browser. */
beforeEach(() => {
  Object.assign(Storage, { quota: Infinity, isBlocked: false });
  clearStorage();
  for (const key of Object.keys(localStorage)) delete localStorage[key];
  usePlayer(FIRST_PLAYER);
  problems.length = 0;
});

export const blockStorage = () => (Storage.isBlocked = true);
export const leaveRoomFor = (room) =>
  (Storage.quota = Object.values(localStorage).join("").length + room);

export function store(name, data, version = 1) {
  localStorage[`minesweeper/${name}`] = JSON.stringify({ version, data });
}

export const stored = (name) => JSON.parse(localStorage[`minesweeper/${name}`] ?? "{}").data;
