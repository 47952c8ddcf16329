// What the browser's history keeps beside an address, and gives back after Back or a reload.

/**
 * It follows the player from screen to screen.
 * @typedef {object} TabState
 * @property {import("../sync/shown.js").Slot} [game] The one that the way back leads to.
 * @property {boolean} [isFlagMode]
 * @property {boolean} [ranksByMedian] The daily's table does, and not by time.
 * @property {{px: number, of: string}} [zoom] It holds for one shape of board and one cell size.
 */
/**
 * It belongs to one entry of the history.
 * @typedef {object} EntryState
 * @property {Record<string, number>} [scroll] By the id of what scrolls. The page's is empty.
 * @property {string} [exercise] As it stood after its last move.
 * @property {string} [player] Whose exercise that is.
 * @property {string[]} [newNames] Whose results in the address were not in the table when it came.
 * @property {string} [mistake] The puzzle that the exercise was made from.
 */
/**
 * Going to a screen. A `refresh` stays on the one on show, and so leaves the focus where it is.
 * @typedef {{address: string, mode: "push" | "replace" | "refresh", entry: EntryState}} Visit
 */

/** Safari throws if a page changes its history more than 100 times in 30 seconds. */
const LEAST_GAP_MS = 350;

/** @type {TabState} */
let tab = history.state?.tab ?? {};

export const tabState = () => tab;
/** @returns {EntryState} */
export const entryState = () => history.state?.entry ?? {};

/** @param {TabState} changes */
export function setTabState(changes) {
  tab = { ...tab, ...changes };
  setEntryState({});
}

/** @param {EntryState} changes */
export function setEntryState(changes) {
  history.replaceState({ tab, entry: { ...entryState(), ...changes } }, "");
}

// An earlier entry holds the tab's state as it was then, and a reload would bring that back.
addEventListener("popstate", () => setEntryState({}));

/** @param {string | URL} address */
export const replaceAddress = (address) => history.replaceState(history.state, "", address);

/** @param {string} name */
export const inAddress = (name) => new URLSearchParams(location.search).get(name);

/** @type {(name: string, value: string) => void} An empty value takes it out of the address. */
export function setInAddress(name, value) {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  replaceAddress(url);
}

/** @param {Visit} visit */
export function enter({ address, mode, entry }) {
  history[mode === "push" ? "pushState" : "replaceState"]({ tab, entry }, "", address);
}

/** @type {(write: () => void) => () => void} For what changes many times a second. */
export function throttled(write) {
  let [isResting, isDue] = [false, false];
  return function call() {
    isDue = isResting;
    if (isResting) return;
    isResting = true;
    write();
    setTimeout(() => {
      isResting = false;
      if (isDue) call();
    }, LEAST_GAP_MS);
  };
}
