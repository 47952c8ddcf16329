// The engine is the server's own app, run by a worker. This fetches it, starts it and asks it.
import { find, ROOT, VERSION } from "../lib/dom.js";
import { emit, listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { settings } from "../storage/settings.js";
import { Store } from "../storage/store.js";
import { objectOf } from "../storage/versioned.js";
import { cachePage, uncachePage } from "./page-cache.js";
import { Remote } from "./remote.js";

const DATABASE = `minesweeper${ROOT}engine`;
const LISTING = `${ROOT}offline/${VERSION}/files.json`;
/** The first moves have the network to themselves. */
const DOWNLOAD_AFTER_MS = 1000;

/** @type {Store<{needed?: true}>} While the server is away, the engine outlasts its setting. */
const store = new Store("engine", {}, objectOf(Boolean));

/** @type {"off" | "loading" | "ready" | "unstored"} Unstored, it is ready until the page closes. */
let state = "off";
/** @type {"away" | "preferred" | undefined} Why it is playing, if it is. */
let inUse;
let running = false;
let failed = false;
/** @type {Remote | undefined} */
let engine;
/** @type {typeof engine} */
let compiler;
/** @type {Promise<boolean> | undefined} */
let downloaded;
/** @type {Promise<void> | undefined} */
let started;

export const isRunning = () => running;
export const hasFailed = () => failed;

/** @returns {Promise<boolean>} Whether it is running. */
export async function start() {
  markAsNeeded();
  prepare();
  try {
    await downloaded;
    await (started ??= call((api) => api.start(location.origin + ROOT, VERSION)));
    [running, failed] = [true, false];
    emit("engine:changed");
    return true;
  } catch {
    [started, failed] = [undefined, true];
    return false;
  }
}

/** @type {(url: string, request: RequestInit) => Promise<Response | null>} Null if it cannot. */
export async function answer(url, request) {
  if (!(engine && running)) return null;
  try {
    return await engine.fetch(url, request);
  } catch {
    stop();
    return null;
  }
}

/** @param {typeof inUse} reason */
export function showInUse(reason) {
  inUse = reason;
  if (inUse) markAsNeeded();
  show(state);
}

/** The server is answering, so the setting alone says whether the engine stays. */
export function release() {
  if (inUse || !store.read().needed) return;
  store.write({});
  followSetting();
}

function markAsNeeded() {
  if (isWanted()) store.write({ needed: true });
}

function isSwitchedOn() {
  return settings().offline || inUse || store.read().needed;
}

function followSetting() {
  // Storage that is blocked holds nothing to remove.
  if (isSwitchedOn()) prepare();
  else remove().catch(() => {});
}

/** @param {typeof state} newState */
function show(newState) {
  state = newState;
  const isLate = state === "off" && isWanted();
  find("#offline").dataset.offline = inUse ? "active" : state === "unstored" ? "ready" : state;
  find("#offline").textContent = text(`offline.${inUse ?? (isLate ? "notReady" : state)}`);
}

export function isWanted() {
  const { connection } = /** @type {{connection?: {saveData: boolean}}} */ (navigator);
  return isSwitchedOn() && !connection?.saveData && !document.querySelector("meta[name=save-data]");
}

/** Fetch and store the engine, if it is wanted and not here yet. */
export async function prepare() {
  if (downloaded || !isWanted()) return;
  show("loading");
  // The worker is made now: without a service worker, its script is out of reach later.
  engine ??= new Remote(stop);
  const attempt = call((api) => api.download(DATABASE, LISTING));
  downloaded = attempt;
  try {
    const isStored = await attempt;
    // The old engine stays until the cached page is this version's too, so the two always match.
    if (isStored && (await cachePage())) await call((api) => api.dropOtherVersions());
    if (isStored && !(await call((api) => api.isCompiled()))) await compile();
    if (downloaded === attempt) show(isStored ? "ready" : "unstored");
  } catch {
    if (downloaded !== attempt) return;
    downloaded = undefined;
    show("off");
  }
}

/** Bytecode makes every later start quick. A worker of its own gives the memory back when done. */
async function compile() {
  const own = (compiler = new Remote());
  try {
    await own.call((api) => api.download(DATABASE, LISTING));
    await own.call((api) => api.compile(location.origin + ROOT, VERSION));
  } catch {
    // The engine works without it.
  }
  own.stop();
}

/** @type {Remote["call"]} */
async function call(ask) {
  if (!engine) throw new Error("There is no engine");
  return engine.call(ask);
}

function stop() {
  engine?.stop();
  compiler?.stop();
  engine = compiler = downloaded = started = undefined;
  running = false;
  show("off");
  emit("engine:changed");
}

async function remove() {
  stop();
  indexedDB.deleteDatabase(DATABASE);
  await uncachePage();
}

addEventListener("load", () => setTimeout(prepare, DOWNLOAD_AFTER_MS));
listen("settings:changed", followSetting);
listen("screen:opened", () => show(state));
listen("language:changed", () => state === "ready" && cachePage());
