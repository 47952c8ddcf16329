// Days are YYYY-MM-DD strings. Arithmetic on them is done in UTC, where every day is as long.

export const DAY_MS = 86_400_000;

export const today = () => dayAt(Date.now());

/** @param {number} ms The player's own date at that moment. */
export function dayAt(ms) {
  const moment = new Date(ms);
  return dayOf(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/** @type {(day: string, days: number) => string} */
export function addDays(day, days) {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

/** @type {(day: string, months: number) => string[]} Of the month that is so many after that day's. */
export function monthOf(day, months) {
  const first = new Date(`${day.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  const days = Array.from({ length: 31 }, (_, index) => dayOf(Number(first) + index * DAY_MS));
  return days.filter((each) => each.startsWith(days[0].slice(0, 7)));
}

/** @param {number} ms From that moment to the player's next midnight. */
export const untilMidnight = (ms) => new Date(ms).setHours(24, 0, 0, 0) - ms;

/** @param {unknown} value */
export function isDay(value) {
  const isWritten = typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value);
  return isWritten && !Number.isNaN(Date.parse(value)) && addDays(value, 0) === value;
}

/** @param {number} utcMs */
function dayOf(utcMs) {
  return new Date(utcMs).toISOString().slice(0, 10);
}

/** @type {(day: string, firstWeekday: number) => string[]} Monday is 1, and Sunday 7. */
export function weekOf(day, firstWeekday) {
  const first = addDays(day, -((new Date(day).getUTCDay() + 7 - firstWeekday) % 7));
  return Array.from({ length: 7 }, (_, index) => addDays(first, index));
}
