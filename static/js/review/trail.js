// Where the pointer was, in a game from another program. The server has it at even intervals.

/** @typedef {[x: number, y: number]} Place Each from 0 to 1, on the upright board. */
/** @typedef {{intervalMs: number, places: Place[]}} Trail */

const TAIL_MS = 700;

/** @type {(intervalMs: number, hexadecimal: string) => Trail} */
export function readTrail(intervalMs, hexadecimal) {
  const share = (/** @type {string} */ byte) => (parseInt(byte, 16) + 0.5) / 256;
  const pairs = [...hexadecimal.matchAll(/(..)(..)/g)];
  return { intervalMs, places: pairs.map(([, x, y]) => [share(x), share(y)]) };
}

/** @type {(trail: Trail, ms: number) => Place[]} The way that it has just come, up to where it is. */
export function tailAt({ intervalMs, places }, ms) {
  const exact = Math.min(ms / intervalMs, places.length - 1);
  const [from, to] = [places[Math.floor(exact)], places[Math.ceil(exact)]];
  const between = (/** @type {0 | 1} */ axis) => from[axis] + (to[axis] - from[axis]) * (exact % 1);
  const start = Math.max(Math.floor(exact - TAIL_MS / intervalMs), 0);
  return [...places.slice(start, Math.floor(exact) + 1), [between(0), between(1)]];
}
