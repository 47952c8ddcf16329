// Shows the clock, and stores it under the game's id with the pause and the click counts.
import { html } from "../lib/dom.js";
import { emit } from "../lib/events.js";
import { Store } from "../storage/store.js";
import { objectOf, withNewest } from "../storage/versioned.js";
import { isRunning, isSuspended, read, reduce, STOPPED } from "./clock.js";

/** @typedef {"mouse" | "touch" | "keys"} Input */
/** @typedef {{ms: number, paused: boolean, clicks: Record<string, number>}} Stored */

const GAMES_STORED = 12;
const isValid = objectOf(
  ({ ms, clicks }) => Number.isFinite(ms) && objectOf(Number.isInteger)(clicks),
);
/** @type {Record<string, Store<Record<string, Stored>>>} */
// Apart, so that a run of regular games cannot push out a paused daily's clock.
const STORES = {
  game: new Store("clocks", {}, isValid),
  daily: new Store("daily-clocks", {}, isValid),
  exercise: new Store("exercise-clocks", {}, isValid),
};

let store = STORES.game;
let gameId = "";
let clock = { ...STOPPED, hidden: document.hidden };

export const elapsedMs = () => Math.round(read(clock, performance.now()));
export const isPaused = () => clock.paused;
export const clicksByInput = () => stored().clicks;

/** @type {(slot: string, id: string) => Stored | undefined} Of any game, on show or not. */
export const clockOf = (slot, id) => STORES[slot].read()[id];

/** @type {(slot: string, id: string, clock: Stored) => void} */
export function storeClock(slot, id, clock) {
  STORES[slot].write(withNewest(STORES[slot].read(), id, clock, GAMES_STORED));
}

/** @type {(slot: string, id: string) => number} */
export function clicksIn(slot, id) {
  return Object.values(clockOf(slot, id)?.clicks ?? {}).reduce((sum, one) => sum + one, 0);
}

/** @param {import("./clock.js").ClockEvent} event */
export function tellClock(event) {
  const before = clock;
  clock = reduce(clock, event, performance.now());
  html.toggleAttribute("data-paused", isSuspended(clock));
  if (clock.paused !== before.paused) emit("clock:toggled");
  showSeconds();
  // While it runs on, the tick saves it once a second.
  const ranOn = isRunning(before) && isRunning(clock);
  if (!ranOn && (clock.playing || clock.ms)) save({ ms: elapsedMs(), paused: clock.paused });
}

/** @param {Input} input */
export function countClick(input) {
  const { clicks } = stored();
  save({ clicks: { ...clicks, [input]: (clicks[input] ?? 0) + 1 } });
}

/** Stop timing this game, and store nothing more about it. */
export function stopTiming() {
  gameId = "";
  tellClock({ type: "answered", playing: false, ms: 0, storedMs: 0 });
}

/** Its screen is no longer on show. The clock goes on from here when it is again. */
export function leaveGame() {
  saveIfRunning();
  stopTiming();
}

function stored() {
  return store.read()[gameId] ?? { ms: 0, paused: false, clicks: {} };
}

/** @param {Partial<Stored>} changes */
function save(changes) {
  if (!gameId) return;
  store.write(withNewest(store.read(), gameId, { ...stored(), ...changes }, GAMES_STORED));
}

function saveIfRunning() {
  if (isRunning(clock)) save({ ms: elapsedMs() });
}

function showSeconds() {
  const timer = document.getElementById("timer");
  if (!timer) return;
  const { limitMs } = timer.dataset; // with one, it counts down
  const ms = limitMs ? Math.max(Number(limitMs) - elapsedMs() + 999, 0) : elapsedMs();
  const seconds = String(Math.floor(ms / 1000));
  if (timer.textContent === seconds) return;
  timer.textContent = seconds;
  saveIfRunning();
}

function followVisibility() {
  tellClock({ type: "visibility", hidden: document.hidden, storedMs: stored().ms });
}

/** @param {{id: string, slot?: string, playing: boolean, ms: number}} game As an answer has it. */
export function timeGame({ id, slot = "exercise", playing, ms }) {
  if (id !== gameId) {
    leaveGame();
    [store, gameId] = [STORES[slot], id];
    tellClock({ type: "restored", ...stored() });
  }
  tellClock({ type: "answered", playing, ms, storedMs: stored().ms });
}

document.addEventListener("visibilitychange", followVisibility);
for (const each of Object.values(STORES)) {
  each.onChange(() => {
    const isPausedElsewhere = clock.playing && stored().paused !== clock.paused;
    if (isPausedElsewhere) tellClock({ type: "restored", ...stored() });
  });
}
addEventListener("pagehide", saveIfRunning);
setInterval(showSeconds, 100);
