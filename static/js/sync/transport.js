// Getting an answer to every request: from the server, or else from the engine on this device.
import { elapsedMs, tellClock } from "../game/timer.js";
import { emit, find, ROOT } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import * as engine from "../offline/engine.js";
import { isNoAnswer, isOurs, patienceMs } from "./protocol.js";

let onDevice = false;
/** @type {Promise<void> | undefined} Set while the server is away. */
let serverReturn;

export const isOnDevice = () => onDevice;

/**
 * Like fetch, but it never fails: it tries until it has an answer.
 * @type {(url: string, request?: RequestInit) => Promise<Response>}
 */
export async function send(url, request = {}) {
  const sinceMs = elapsedMs();
  for (let failures = 0; ; failures++) {
    const answer = await (onDevice ? engine.answer(url, request) : ask(url, request, failures));
    if (answer) {
      if (failures) tellClock({ type: "released" });
      if (isOurs(answer)) return answer;
      say(text("server.refused", { status: answer.status }));
      return new Response(null, { status: answer.status }); // a proxy's page is not for swapping
    }
    tellClock({ type: "held", sinceMs });
    await waitForServerOrEngine();
  }
}

/** @type {(url: string, request: RequestInit, failures: number) => Promise<Response | null>} */
async function ask(url, request, failures) {
  try {
    const signal = AbortSignal.timeout(patienceMs(failures));
    const answer = await fetch(url, { ...request, signal, cache: "no-store" });
    // A body that breaks off is a failure too, so it is read here.
    return isNoAnswer(answer) ? null : new Response(await answer.arrayBuffer(), answer);
  } catch {
    return null;
  }
}

async function waitForServerOrEngine() {
  const returned = (serverReturn ??= watchServer());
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
    await new Promise((resolve) => setTimeout(resolve, onDevice ? 2000 : 500));
  } while (!(await ask(`${ROOT}healthz`, {}, 0))?.ok);
  serverReturn = undefined;
  setOnDevice(false);
  emit("server:returned");
}

/** @param {boolean} value */
function setOnDevice(value) {
  onDevice = value;
  engine.showInUse(value);
}
