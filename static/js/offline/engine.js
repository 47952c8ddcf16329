// The engine is the server's own app, run by a worker. This fetches it, starts it and asks it.
import { wrap } from "../../vendor/comlink/comlink.min.js";
import { emit, find, listen, ROOT, VERSION } from "../lib/dom.js";
import { text } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { Store } from "../lib/storage.js";
import { objectOf } from "../lib/versioned.js";
import { cachePage, uncachePage } from "./page-cache.js";

/** @typedef {import("../../vendor/comlink/comlink.min.js").Remote<typeof import("./worker.js").api>} Api */

const DATABASE = `minesweeper${ROOT}engine`;
const LISTING = `${ROOT}offline/${VERSION}/files.json`;
/** The first moves have the network to themselves. */
const DOWNLOAD_AFTER_MS = 1000;

/** @type {Store<{needed?: true}>} While the server is away, the engine outlasts its setting. */
const store = new Store("engine", { version: 1, empty: {}, isValid: objectOf(Boolean) });

/** @type {"off" | "loading" | "ready" | "unstored"} Unstored, it is ready until the page closes. */
let state = "off";
/** @type {"away" | "preferred" | undefined} Why it is playing, if it is. */
let inUse;
let running = false;
/** @type {ReturnType<typeof launch> | undefined} */
let engine;
/** @type {typeof engine} */
let compiler;
/** @type {Promise<boolean> | undefined} */
let downloaded;
/** @type {Promise<void> | undefined} */
let started;

export const isRunning = () => running;

/** @returns {Promise<boolean>} Whether it is running. */
export async function start() {
  noteNeeded();
  prepare();
  try {
    await downloaded;
    await (started ??= call((api) => api.start(location.origin + ROOT, VERSION)));
    running = true;
    emit("engine:changed");
    return true;
  } catch {
    started = undefined;
    return false;
  }
}

/** @type {(url: string, options: RequestInit) => Promise<Response | null>} Null if it stopped. */
export async function answer(url, options) {
  try {
    const { method = "GET", headers: asked = {}, body } = options;
    // A move waits for no Request to be read: the browser would draw a frame first.
    const [type, bytes] = body instanceof FormData ? await multipart(body) : urlEncoded(body);
    const sent = [...Object.entries(asked), ["Content-Type", type]];
    const { href } = new URL(url, location.href);
    const [status, headers, content] = await call((api) => api.answer(method, href, sent, bytes));
    return new Response(content, { status, headers: [...headers, ["Game-Device", "true"]] });
  } catch {
    stop();
    return null;
  }
}

/** @type {(form: unknown) => [type: string, bytes: Uint8Array]} */
function urlEncoded(form) {
  return ["application/x-www-form-urlencoded", new TextEncoder().encode(String(form ?? ""))];
}

/** @type {(form: FormData) => Promise<[type: string, bytes: Uint8Array]>} */
async function multipart(form) {
  const encoded = new Response(form);
  return [String(encoded.headers.get("Content-Type")), new Uint8Array(await encoded.arrayBuffer())];
}

/** @param {typeof inUse} reason */
export function showInUse(reason) {
  inUse = reason;
  if (inUse) noteNeeded();
  show(state);
}

/** The server is answering, so the setting alone says whether the engine stays. */
export function release() {
  if (inUse || !store.read().needed) return;
  store.write({});
  followSetting();
}

function noteNeeded() {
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
  return isSwitchedOn() && !connection?.saveData && !("saveData" in find("main").dataset);
}

/** Fetch and store the engine, if it is wanted and not here yet. */
export async function prepare() {
  if (downloaded || !isWanted()) return;
  show("loading");
  // The worker is made now: without a service worker, its script is out of reach later.
  engine ??= launch(stop);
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
  const own = (compiler = launch(() => own.stop()));
  try {
    await own.call((api) => api.download(DATABASE, LISTING));
    await own.call((api) => api.compile(location.origin + ROOT, VERSION));
  } catch {
    // The engine works without it.
  }
  own.stop();
}

/** @param {() => void} onError */
function launch(onError) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = onError;
  /** @type {Api} */
  const api = wrap(worker);
  /** @type {PromiseWithResolvers<never>} A worker that is stopped never answers. */
  const stopped = Promise.withResolvers();
  return {
    /** @type {<T>(ask: (api: Api) => Promise<T>) => Promise<T>} */
    call: (ask) => Promise.race([ask(api), stopped.promise]),
    stop() {
      worker.terminate();
      stopped.reject(new Error("The engine has stopped"));
    },
  };
}

/** @type {<T>(ask: (api: Api) => Promise<T>) => Promise<T>} */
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

addEventListener("load", () => {
  show(state);
  setTimeout(prepare, DOWNLOAD_AFTER_MS);
});
listen("settings:changed", followSetting);
