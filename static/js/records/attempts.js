// What has become of each day's one counted attempt at the daily, short of a result.
import { isDay } from "../lib/days.js";
import { Store } from "../lib/storage.js";
import { isText, objectOf } from "../lib/versioned.js";

/**
 * A board is *forfeited* if it was first seen as practice, and *rehearsed* if it was practised
 * while its counted attempt was unfinished.
 * @typedef {"forfeited" | "rehearsed"} Practice
 */

/** @type {Store<string[]>} The days whose board has been seen. Any later attempt is practice. */
const seen = new Store("dailies", { version: 1, empty: [], isValid: (all) => all.every(isDay) });
/** @type {Store<Record<string, Practice>>} */
const practised = new Store("daily-practice", { version: 1, empty: {}, isValid: objectOf(isText) });

export const attemptedDays = () => seen.read();

/** @param {string[]} days */
export function noteAttempts(days) {
  seen.write([...new Set([...seen.read(), ...days])].sort());
}

/** @type {(day: string) => Practice | undefined} */
export const practiceOn = (day) => practised.read()[day];

/** @type {(day: string, practice: Practice) => void} */
export function notePractice(day, practice) {
  if (practiceOn(day) !== practice) practised.write({ ...practised.read(), [day]: practice });
}
