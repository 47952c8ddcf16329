// Getting an answer to every request, from the server or from the engine on this device.
// docs/offline.md says which of them plays when.
import { elapsedMs, tellClock } from "../clock/timer.js";
import { find, html, ROOT } from "../lib/dom.js";
import { emit, listen, nextEvent } from "../lib/events.js";
import { say, text } from "../lib/messages.js";
import * as engine from "../offline/engine.js";
import { settings } from "../storage/settings.js";
import { currentPlayerId } from "../storage/store.js";
import { favoursDevice, isTimed, lateAfterMs, reduce, UNTRIED } from "./latency.js";
import { isOurs, isSignIn, recheckMs, timeoutMs } from "./protocol.js";

let latency = UNTRIED;
let isAway = false;
/** How often the server has seemed to be back since it last answered a real request. */
let failedRecoveries = 0;

const playOn = () => (settings().offline ? settings().playOn : "away");
const isAlwaysOnDevice = () => playOn() === "always";
const prefersDevice = () =>
  isAlwaysOnDevice() || (playOn() === "automatic" && favoursDevice(latency));
const canBeAnswered = () => (isOnDevice() ? engine.isRunning() : !isAway);
const sleep = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const mayAskServer = () => !isAway && !isAlwaysOnDevice();

/** Under "Always" with no engine, nothing can answer. Only a page load gets the player to Settings. */
export const isStranded = () => isAlwaysOnDevice() && engine.hasFailed();

export function startTransport() {
  if (prefersDevice()) engine.start();
}

export function isOnDevice() {
  return isAlwaysOnDevice() || (engine.isRunning() && (isAway || prefersDevice()));
}

/**
 * Like fetch, but it never fails: it tries until it has an answer of ours.
 * @param {string} url
 * @param {RequestInit} request
 * @param {() => boolean} isWanted Once the player has left for another screen, a failure must not
 *   put back the clock of the game there. The answer is then empty.
 */
export async function send(url, request = {}, isWanted = () => true) {
  const sinceMs = elapsedMs();
  let hasWaited = false;
  for (let failures = 0; ; failures++) {
    const answer = await (isOnDevice()
      ? askDevice(url, request)
      : askServer(url, request, failures));
    if (answer || !isWanted()) {
      if (failures) tellClock({ type: "released" });
      if (hasWaited) say("");
      return answer ?? new Response(null, { status: 204 });
    }
    tellClock({ type: "stalled", sinceMs });
    if (canBeAnswered()) continue;
    await waitForServerOrEngine();
    hasWaited = true;
  }
}

/**
 * For what the player is not waiting for: one try, which holds no clock and says nothing.
 * @type {(url: string, request: RequestInit) => Promise<Response | null>}
 */
export function sendQuietly(url, request) {
  return isOnDevice() ? askDevice(url, request) : fetchOurs(url, request, timeoutMs(1));
}

/** @type {(url: string, request: RequestInit) => Promise<Response | null>} */
function askDevice(url, request) {
  return timed("device", url, () => engine.answer(url, withSender(request)));
}

/** @type {(url: string, request: RequestInit, failures?: number) => Promise<Response | null>} */
export async function askServer(url, request, failures = failedRecoveries) {
  const attempt = new AbortController();
  const lateness = setTimeout(() => takeOverIfSilent(attempt), lateAfterMs(latency));
  const answer = await fetchOurs(url, request, timeoutMs(failures), attempt);
  clearTimeout(lateness);
  if (answer) onServerAnswered();
  else if (!isAway) watchServer();
  return answer;
}

/**
 * An answer is late. If /healthz answers, the server is only busy, as with dealing a hard board.
 * If that is silent too, start the engine and abort the request, so that its retry goes there.
 * @param {AbortController} attempt `fetchOurs` aborts it on success too, so aborted means over.
 */
async function takeOverIfSilent(attempt) {
  if (!engine.isWanted() || isOnDevice()) return;
  let isAlive = false;
  await Promise.race([
    isHealthy().then((healthy) => (isAlive = healthy)),
    sleep(lateAfterMs(latency)),
  ]);
  if (isAlive || attempt.signal.aborted) return;
  find("#starting").hidden = false;
  attempt.signal.onabort = () => (find("#starting").hidden = true);
  if ((await engine.start()) && !isAlive) attempt.abort();
}

/** @type {(url: string, request: RequestInit, limitMs: number, attempt?: AbortController) => Promise<Response | null>} */
function fetchOurs(url, request, limitMs, attempt = new AbortController()) {
  const { signal } = attempt;
  const timeout = setTimeout(() => attempt.abort(), limitMs);
  return timed("server", url, async () => {
    try {
      // The server redirects none of these, so a redirect is a proxy's.
      const answer = await fetch(url, {
        ...withSender(request),
        signal,
        cache: "no-store",
        redirect: "manual",
      });
      if (!isOurs(answer) && isSignIn(answer)) find("#sign-in").hidden = false;
      // A body that breaks off is a failure too, so it is read here.
      return isOurs(answer) ? new Response(await answer.arrayBuffer(), answer) : null;
    } catch {
      return null;
    } finally {
      clearTimeout(timeout);
      attempt.abort();
    }
  });
}

/** @type {(request: RequestInit) => RequestInit} */
function withSender(request) {
  const sender = { "Game-Player": currentPlayerId() || "first", "Game-Language": html.lang };
  return { ...request, headers: { ...sender, ...request.headers } };
}

/** @type {(by: "server" | "device", url: string, ask: () => Promise<Response | null>) => Promise<Response | null>} */
async function timed(by, url, ask) {
  const began = performance.now();
  const answer = await ask();
  if (!answer?.ok || !isTimed(url)) return answer;
  const before = favoursDevice(latency);
  latency = reduce(latency, { by, ms: performance.now() - began });
  if (favoursDevice(latency) !== before) chooseWhoPlays();
  return answer;
}

async function isHealthy() {
  return Boolean((await fetchOurs(`${ROOT}healthz`, {}, timeoutMs(0)))?.ok);
}

function onServerAnswered() {
  failedRecoveries = 0;
  find("#sign-in").toggleAttribute("hidden", true);
  engine.release();
}

async function watchServer() {
  isAway = true;
  showWhoPlays();
  do {
    await sleep(recheckMs(isOnDevice(), failedRecoveries));
  } while (isAlwaysOnDevice() || !(await isHealthy()));
  isAway = false;
  failedRecoveries++;
  engine.prepare();
  chooseWhoPlays();
}

async function waitForServerOrEngine() {
  do {
    const awaited = isAlwaysOnDevice() ? "device" : "server";
    const changed = nextEvent("transport:changed");
    say(text(`${awaited}.starting`));
    find("#starting").hidden = false;
    const started = await Promise.race([engine.start(), changed]);
    find("#starting").hidden = true;
    if (started === false) {
      say(text(`${awaited}.retrying`));
      await changed;
    }
  } while (!canBeAnswered());
}

function chooseWhoPlays() {
  if (prefersDevice()) engine.start();
  showWhoPlays();
  emit("transport:changed");
}

function showWhoPlays() {
  const reason = isAway && !isAlwaysOnDevice() ? "away" : "preferred";
  engine.showInUse(engine.isRunning() && isOnDevice() ? reason : undefined);
}

listen("engine:changed", showWhoPlays);
listen("settings:changed", chooseWhoPlays);
