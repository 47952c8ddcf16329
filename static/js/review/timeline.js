// Steps and the clock, as pure functions. Step n is the position after n moves. `readings` has the
// time at each step, which is on show from then until the next move.

/** @type {(readings: number[], ms: number) => number} */
export function stepAt(readings, ms) {
  const step = readings.findLastIndex((reading) => reading <= ms);
  return Math.max(step, 0);
}

/** @type {(readings: number[], fraction: number) => number} The time that far through the game. */
export function timeAt(readings, fraction) {
  const [start, end] = [readings[0], readings[readings.length - 1]];
  return start + (end - start) * Math.min(Math.max(fraction, 0), 1);
}

/** @type {(readings: number[], ms: number) => number} */
export function fractionAt(readings, ms) {
  const [start, end] = [readings[0], readings[readings.length - 1]];
  return end > start ? (ms - start) / (end - start) : 1;
}

/** @type {(steps: number[], from: number, direction: number) => number | undefined} */
export function nextAmong(steps, from, direction) {
  const ahead = steps.filter((step) => (step - from) * direction > 0);
  return ahead.sort((a, b) => (a - b) * direction)[0];
}
