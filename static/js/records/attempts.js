// The days whose board has been seen here. Any later attempt at one is practice.
import { Store } from "../storage.js";
import { isDay } from "./days.js";

const store = new Store("dailies", /** @type {string[]} */ ([]), (days) => days.every(isDay));

export function attemptedDays() {
  return store.read();
}

/** @param {string[]} days */
export function noteAttempts(days) {
  store.write([...new Set([...store.read(), ...days])].sort());
}
