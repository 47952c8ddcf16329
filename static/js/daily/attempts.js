// What the device has stored of each day's one counted attempt. rules.js makes sense of it.
import { hasResult } from "../history/history.js";
import { isDay, today } from "../lib/days.js";
import { Store } from "../storage/store.js";
import { isText, objectOf } from "../storage/versioned.js";
import { recordOf, replacedIn } from "../sync/record.js";
import { counts } from "../sync/replaced.js";
import { practiceAfter } from "./rules.js";

/** @type {Store<string[]>} */
const seen = new Store("dailies", [], (all) => all.every(isDay));
/** @type {Store<string[]>} */
const late = new Store("late-dailies", [], (all) => all.every(isDay));
/** @type {Store<Record<string, import("./rules.js").Practice>>} */
const practised = new Store("daily-practice", {}, objectOf(isText));

/** @returns {import("./rules.js").Dailies} */
export function dailies() {
  const record = recordOf("daily");
  const games = [
    ...(record?.playing && !record.practice ? [record] : []),
    ...replacedIn("daily").filter(counts),
  ];
  // A record of version 1 may have no day. It is then of the last one seen.
  const inPlay = games.flatMap(({ day }) => day ?? seen.read().slice(-1));
  return {
    today: today(),
    seen: seen.read(),
    practice: practised.read(),
    late: late.read(),
    inPlay,
    hasResult,
  };
}

/** @type {(store: Store<string[]>, days: string[]) => void} */
function addDaysTo(store, days) {
  const all = new Set([...store.read(), ...days]);
  if (all.size > store.read().length) store.write([...all].sort());
}

export const addSeenDays = (/** @type {string[]} */ days) => addDaysTo(seen, days);
export const addLateDays = (/** @type {string[]} */ days) => addDaysTo(late, days);

/** @param {string} day */
export function markAsUnseen(day) {
  seen.write(seen.read().filter((other) => other !== day));
  practised.write(
    Object.fromEntries(Object.entries(practised.read()).filter(([other]) => other !== day)),
  );
}

/** @param {Record<string, import("./rules.js").Practice>} marks By day. Those that are here stay. */
export const addPractice = (marks) => practised.write({ ...marks, ...practised.read() });

/** @param {{day?: string, practice?: boolean, revision?: number}} [game] */
export function markAsSeen({ day, practice = false, revision = 0 } = {}) {
  if (!day) return;
  const mark = practiceAfter({ day, practice, revision }, dailies());
  if (mark && mark !== practised.read()[day]) practised.write({ ...practised.read(), [day]: mark });
  const isFirstSight = revision === 1 && !seen.read().includes(day);
  if (isFirstSight && !practice && day < today()) addLateDays([day]);
  addSeenDays([day]);
}
