// Getting an answer to every request: from the server, or else from the engine on this device.
import { elapsedMs, hold, release } from "../clock.js";
import { find, ROOT, say } from "../dom.js";

/** Twice the longest deal. It grows with each try, in case the network is only slow. */
const PATIENCE_MS = 4000;
const MOST_PATIENCE_MS = 32000;

const SILENT = "The server is not answering.";
const STARTING = `${SILENT} Starting the game on this device; your moves and the clock are held.`;
const RETRYING =
  `${SILENT} Offline play is not available, so your moves and the clock are held while the ` +
  "page keeps trying.";

/** @type {typeof import("../offline/engine.js") | undefined} */
let engine;
let onDevice = false;
/** @type {Promise<void> | undefined} */
let serverReturn;

/**
 * Like fetch, but it never fails: it tries until it has an answer.
 * @param {string} url
 * @param {RequestInit} request
 * @returns {Promise<Response>}
 */
export async function send(url, request) {
  const askedAtMs = elapsedMs();
  for (let patience = PATIENCE_MS; ; patience = Math.min(2 * patience, MOST_PATIENCE_MS)) {
    const answer = await (onDevice
      ? engine?.answer(url, request)
      : askServer(url, request, patience));
    if (answer) {
      release();
      if (!isOurs(answer)) say(`That was refused, with error ${answer.status}. Try it again.`);
      return answer;
    }
    hold(askedAtMs);
    await waitForEither();
  }
}

export function isOnDevice() {
  return onDevice;
}

/** @param {Response} answer */
function isOurs({ headers }) {
  return headers.has("Game-Version");
}

/**
 * @param {string} url
 * @param {RequestInit} request
 * @param {number} patienceMs
 */
async function askServer(url, request, patienceMs) {
  try {
    const answer = await fetch(url, { ...request, signal: AbortSignal.timeout(patienceMs) });
    // A proxy's failure, or a network's sign-in page, is no answer from the game.
    if (!isOurs(answer) && (answer.ok || answer.status >= 500)) return null;
    // A body that breaks off is a failure too, so it is read here.
    return new Response(await answer.arrayBuffer(), answer);
  } catch {
    return null;
  }
}

async function waitForEither() {
  const returned = (serverReturn ??= watchServer());
  const progress = find("#starting");
  setOnDevice(false);
  say(STARTING);
  progress.hidden = false;
  const started = await Promise.race([startEngine(), returned]);
  progress.hidden = true;
  if (started === false) {
    say(RETRYING);
    await returned;
  }
  setOnDevice(started === true && serverReturn === returned);
  say("");
}

async function startEngine() {
  engine ??= await import("../offline/engine.js").catch(() => undefined);
  return engine?.start() ?? false;
}

async function watchServer() {
  do {
    await new Promise((resolve) => setTimeout(resolve, onDevice ? 2000 : 500));
  } while (!(await askServer(`${ROOT}healthz`, {}, PATIENCE_MS))?.ok);
  serverReturn = undefined;
  setOnDevice(false);
  document.dispatchEvent(new Event("server:returned"));
}

/** @param {boolean} value */
function setOnDevice(value) {
  onDevice = value;
  engine?.showInUse(value);
}

// Requests that htmx makes by itself, such as the one for Help, take the same way.
document.addEventListener("htmx:config:request", (event) => {
  /** @type {CustomEvent} */ (event).detail.ctx.fetch ??= send;
});
