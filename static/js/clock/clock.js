// A game's clock, as pure functions. `now` is from performance.now(), which nobody can set.

/** The longest time that a saved game holds, which is almost 50 days. A clock stops there. */
const LONGEST_MS = 2 ** 32 - 1;

/** It read `ms` at the moment `at`. It is `stalled` while the page waits for a silent server. */
export const STOPPED = {
  ms: 0,
  at: 0,
  playing: false,
  paused: false,
  hidden: false,
  stalled: false,
};

/** @typedef {typeof STOPPED} Clock */
/**
 * @typedef {{type: "restored", ms: number, paused: boolean}
 *   | {type: "answered", ms: number, storedMs: number, playing: boolean}
 *   | {type: "visibility", storedMs: number, hidden: boolean}
 *   | {type: "stalled", sinceMs: number}
 *   | {type: "released" | "toggled"}} ClockEvent
 */

/** @type {(clock: Clock) => boolean} The board is covered, so that nobody thinks off the clock. */
export const isSuspended = ({ playing, paused, hidden }) => playing && (paused || hidden);

/** @type {(clock: Clock) => boolean} */
export const isRunning = (clock) => clock.playing && !isSuspended(clock) && !clock.stalled;

/** @type {(clock: Clock, now: number) => number} */
export function read(clock, now) {
  return Math.min(clock.ms + (isRunning(clock) ? now - clock.at : 0), LONGEST_MS);
}

/** @type {(clock: Clock, event: ClockEvent, now: number) => Clock} */
export function reduce(before, event, now) {
  const clock = { ...before, ms: read(before, now), at: now };
  switch (event.type) {
    case "restored": // from storage: for another game, or after a pause in another tab
      return { ...clock, ms: event.ms, paused: event.paused };
    case "answered": {
      // Another tab may have played on, so the latest reading wins. A finished game has its own.
      const { playing } = event;
      const ms = playing ? Math.max(clock.ms, event.storedMs, event.ms) : event.ms;
      return { ...clock, ms, playing, paused: playing && clock.paused };
    }
    case "visibility": {
      const ms = clock.playing ? Math.max(clock.ms, event.storedMs) : clock.ms;
      return { ...clock, ms, hidden: event.hidden };
    }
    case "stalled": // It took seconds to notice that the server was gone. Those are given back.
      return { ...clock, ms: Math.min(clock.ms, event.sinceMs), stalled: true };
    case "released":
      return { ...clock, stalled: false };
    case "toggled":
      return { ...clock, paused: clock.playing && !clock.paused };
  }
}
