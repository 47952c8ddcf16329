// The page owns the clock. It is kept under the game's id, with the pause and the click counts.
import { find, html } from "./dom.js";
import { onChange } from "./game.js";
import { objectOf, Store, withNewest } from "./storage.js";

/** @typedef {"mouse" | "touch" | "keys"} Input */
/** @typedef {{ms: number, paused: boolean, clicks: Partial<Record<Input, number>>}} Clock */

const CLOCKS_KEPT = 12;
const isClock = (/** @type {any} */ clock) =>
  Number.isFinite(clock.ms) && objectOf(Number.isInteger)(clock.clicks);
const noClocks = /** @type {Record<string, Clock>} */ ({});
// Apart, so that a run of regular games cannot push out a paused daily's clock.
const stores = {
  game: new Store("clocks", noClocks, objectOf(isClock)),
  daily: new Store("daily-clocks", noClocks, objectOf(isClock)),
};

let store = stores.game;
let gameId = "";
let playing = false;
let paused = false;
let held = false;
let bankedMs = 0;
/** @type {number | null} From performance.now(), which the system clock cannot move. */
let runningSince = null;

export function elapsedMs() {
  return Math.round(bankedMs + (runningSince === null ? 0 : performance.now() - runningSince));
}

export function isPaused() {
  return paused;
}

export function togglePause() {
  paused = playing && !paused;
  setTo(elapsedMs());
}

/** @param {number} sinceMs The reading when the wait began, so that none of it counts. */
export function hold(sinceMs) {
  held = true;
  setTo(Math.min(elapsedMs(), sinceMs));
}

export function release() {
  if (!held) return;
  held = false;
  setTo(elapsedMs());
}

/** @param {Input} input */
export function countClick(input) {
  const { clicks } = stored();
  save({ clicks: { ...clicks, [input]: (clicks[input] ?? 0) + 1 } });
}

export function clicksByInput() {
  return stored().clicks;
}

/** Stop timing this game, and store nothing more about it. */
export function abandon() {
  gameId = "";
  playing = paused = false;
  setTo(0);
}

/** @returns {Clock} */
function stored() {
  return store.read()[gameId] ?? { ms: 0, paused: false, clicks: {} };
}

/** @param {Partial<Clock>} changes */
function save(changes) {
  if (gameId)
    store.write(withNewest(store.read(), gameId, { ...stored(), ...changes }, CLOCKS_KEPT));
}

/** @param {number} ms */
function setTo(ms) {
  const covered = playing && (paused || document.hidden);
  bankedMs = ms;
  runningSince = playing && !covered && !held ? performance.now() : null;
  html.toggleAttribute("data-paused", covered);
  find("#pause").ariaPressed = String(paused);
  find("#timer").textContent = secondsText();
  if (playing || ms) save({ ms, paused });
}

function secondsText() {
  return String(Math.floor(elapsedMs() / 1000));
}

function tick() {
  if (find("#timer").textContent === secondsText()) return;
  find("#timer").textContent = secondsText();
  saveIfRunning();
}

function saveIfRunning() {
  if (runningSince !== null) save({ ms: elapsedMs() });
}

/** Another tab may have played on. */
function latestMs() {
  return Math.max(elapsedMs(), stored().ms);
}

onChange((game) => {
  if (game.id !== gameId) {
    saveIfRunning();
    store = stores[game.slot];
    gameId = game.id;
    bankedMs = 0;
    runningSince = null;
    paused = stored().paused;
  }
  playing = game.playing;
  paused &&= playing;
  // A clock that is running and not behind is left alone, so that no rounding adds up.
  if (playing && runningSince !== null && Math.max(stored().ms, game.ms) <= elapsedMs()) return;
  setTo(playing ? Math.max(latestMs(), game.ms) : game.ms);
});
document.addEventListener("visibilitychange", () => playing && setTo(latestMs()));
addEventListener("storage", ({ key }) => {
  if (key !== store.key || !playing || stored().paused === paused) return;
  paused = stored().paused;
  setTo(stored().ms);
});
addEventListener("pagehide", saveIfRunning);
setInterval(tick, 100);
