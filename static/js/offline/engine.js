// The engine is the server's own app, run by a worker. This fetches it, starts it and asks it.
import { find, html, ROOT } from "../dom.js";
import { onSettings, settings } from "../settings.js";
import { cachePage, uncachePage } from "./page-cache.js";

const VERSION = String(html.dataset.version);
const DATABASE = `minesweeper${ROOT}engine`;
const LABELS = {
  off: "Offline play is off",
  loading: "Preparing offline play…",
  ready: "Ready to play offline",
  active: "Playing offline, on this device",
};

/** @type {"off" | "loading" | "ready"} */
let state = "off";
let inUse = false;
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown> | undefined} */
let stored;
/** @type {Promise<boolean> | undefined} */
let started;
/** @type {Set<(reason: unknown) => void>} */
const waiting = new Set();

/** @returns {Promise<boolean>} Whether it is running. */
export function start() {
  prepare();
  started ??= Promise.resolve(stored)
    .then(() => call("start", location.origin + ROOT, VERSION))
    .then(
      () => true,
      () => {
        started = undefined;
        return false;
      },
    );
  return started;
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<Response | null>} Null if the engine has stopped.
 */
export async function answer(url, options) {
  const request = new Request(url, options);
  const body = new Uint8Array(await request.arrayBuffer());
  try {
    const [status, headers, content] = await call(
      "answer",
      request.method,
      request.url,
      [...request.headers],
      body,
    );
    return new Response(content, { status, headers: [...headers, ["Game-Device", "true"]] });
  } catch (error) {
    stop(error);
    return null;
  }
}

/** @param {boolean} value */
export function showInUse(value) {
  inUse = value;
  show(state);
}

/** @param {typeof state} newState */
function show(newState) {
  state = newState;
  const indicator = find("#offline");
  const shown = inUse ? "active" : state;
  indicator.dataset.offline = shown;
  indicator.textContent =
    shown === "off" && isWanted() ? "Offline play is not ready" : LABELS[shown];
}

function isWanted() {
  const { connection } = /** @type {{connection?: {saveData: boolean}}} */ (navigator);
  return settings().offline && !connection?.saveData && !("saveData" in find("main").dataset);
}

/** Fetch and keep the engine, if it is wanted and not here yet. */
export async function prepare() {
  if (stored || !isWanted()) return;
  show("loading");
  // The worker is made now and kept: without a service worker, its script is out of reach later.
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = stop;
  const attempt = call("store", DATABASE, `${ROOT}offline/${VERSION}/files.json`);
  stored = attempt;
  try {
    await attempt;
    // The old engine stays until the cached page is this version's too, so the two always match.
    if (await cachePage(VERSION)) await call("dropOtherVersions");
    if (stored === attempt) show("ready");
  } catch {
    if (stored !== attempt) return;
    stored = undefined;
    show("off");
  }
}

/** @param {unknown} reason */
function stop(reason) {
  worker?.terminate();
  worker = stored = started = undefined;
  for (const reject of waiting) reject(reason);
  waiting.clear();
  show("off");
}

async function remove() {
  stop(new Error("Offline play was switched off"));
  indexedDB.deleteDatabase(DATABASE);
  await uncachePage();
}

/**
 * Call one of the functions in worker.js.
 * @param {string} name
 * @param {unknown[]} args
 * @returns {Promise<any>}
 */
function call(name, ...args) {
  return new Promise((resolve, reject) => {
    if (!worker) throw new Error("There is no engine");
    const { port1, port2 } = new MessageChannel();
    waiting.add(reject);
    port1.onmessage = ({ data }) => {
      waiting.delete(reject);
      port1.close();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.result);
    };
    worker.postMessage({ name, args }, [port2]);
  });
}

show("off");
document.addEventListener("server:returned", prepare);
// Storage that is blocked holds nothing to remove.
onSettings(() => (settings().offline ? prepare() : remove().catch(() => {})));
