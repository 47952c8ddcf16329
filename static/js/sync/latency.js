// What the times of recent answers say about the network, as pure functions.

const REMEMBERED = 5;
const SLOW_MS = 80;
/** Well under SLOW_MS, so that a network near the limit does not send play to and fro. */
const QUICK_MS = 50;
const LATE_MS = 400;

/** @typedef {{server: number[], device: number[], isSlow: boolean}} Latency Recent times, in ms. */

/** @type {Latency} */
export const UNTRIED = { server: [], device: [], isSlow: false };

/** @param {string} url A review or a hint takes time by itself, and says nothing of the network. */
export const isTimed = (url) => /\/(gesture|cookie|healthz)$/.test(url);

/** @type {(latency: Latency, answer: {by: "server" | "device", ms: number}) => Latency} */
export function reduce(before, { by, ms }) {
  const latency = { ...before, [by]: [...before[by], ms].slice(-REMEMBERED) };
  // One slow answer may be a hard deal, and one quick answer luck.
  if (latency.server.filter((each) => each > SLOW_MS).length >= REMEMBERED - 1)
    latency.isSlow = true;
  if (latency.server.every((each) => each < QUICK_MS)) latency.isSlow = false;
  return latency;
}

/** @param {Latency} latency An old phone may be slower still. */
export function favoursDevice({ server, device, isSlow }) {
  return isSlow && (device.length < REMEMBERED || Math.min(...device) < Math.max(...server));
}

/** @param {Latency} latency A longer wait is a sign of trouble. One hard deal does not raise it. */
export function lateAfterMs({ server }) {
  const [previous = 0, latest = 0] = server.slice(-2);
  return Math.max(LATE_MS, 2 * Math.min(previous, latest));
}
