// Getting an answer to every request: from the server, or else from the engine on this device.
import { elapsedMs, tellClock } from "../game/timer.js";
import { emit, find, ROOT } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import * as engine from "../offline/engine.js";
import { isOurs, isSignIn, patienceMs, recheckMs } from "./protocol.js";

let onDevice = false;
/** @type {Promise<void> | undefined} Set while the server is away. */
let serverReturn;
/** How often it has seemed to be back since it last answered a real request. */
let falseStarts = 0;

export const isOnDevice = () => onDevice;

/**
 * Like fetch, but it never fails: it tries until it has an answer of ours.
 * @type {(url: string, request?: RequestInit) => Promise<Response>}
 */
export const send = (url, request = {}) => sendAfresh(url, () => request);

/** @type {(url: string, prepare: () => RequestInit) => Promise<Response>} Prepared for each try. */
export async function sendAfresh(url, prepare) {
  const sinceMs = elapsedMs();
  for (let failures = 0; ; failures++) {
    const request = prepare();
    const answer = await (onDevice ? engine.answer(url, request) : ask(url, request, failures));
    if (answer) {
      if (failures) tellClock({ type: "released" });
      if (!answer.headers.has("Game-Device")) noteServerWorks();
      return answer;
    }
    tellClock({ type: "held", sinceMs });
    await waitForServerOrEngine();
  }
}

/** @type {(url: string, request: RequestInit, failures: number) => Promise<Response | null>} */
async function ask(url, request, failures) {
  try {
    const signal = AbortSignal.timeout(patienceMs(failures));
    // The server redirects none of these, so a redirect is a proxy's.
    const answer = await fetch(url, { ...request, signal, cache: "no-store", redirect: "manual" });
    if (!isOurs(answer) && isSignIn(answer)) find("#sign-in").hidden = false;
    // A body that breaks off is a failure too, so it is read here.
    return isOurs(answer) ? new Response(await answer.arrayBuffer(), answer) : null;
  } catch {
    return null;
  }
}

function noteServerWorks() {
  falseStarts = 0;
  find("#sign-in").toggleAttribute("hidden", true);
  engine.release();
}

async function waitForServerOrEngine() {
  const returned = (serverReturn ??= watchServer());
  if (engine.isRunning()) return setOnDevice(true);
  setOnDevice(false);
  say(text("server.starting"));
  find("#starting").hidden = false;
  const started = await Promise.race([engine.start(), returned]);
  find("#starting").hidden = true;
  if (started === false) {
    say(text("server.retrying"));
    await returned;
  }
  setOnDevice(started === true && serverReturn === returned);
  say("");
}

async function watchServer() {
  do {
    await new Promise((resolve) => setTimeout(resolve, recheckMs(onDevice, falseStarts)));
  } while (!(await ask(`${ROOT}healthz`, {}, 0))?.ok);
  serverReturn = undefined;
  falseStarts++;
  setOnDevice(false);
  emit("server:returned");
}

/** @param {boolean} value */
function setOnDevice(value) {
  onDevice = value;
  engine.showInUse(value);
}
