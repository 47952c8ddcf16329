// Runs the Flask app under Pyodide. engine.js calls the functions at the end of this file.
import { openShelf } from "./shelf.js";

/** @typedef {{engine: Record<string, {url: string, hash: string}>}} Listing */

/** @type {Map<string, Blob>} The engine's files, by name. */
const files = new Map();
/** @type {() => Promise<void>} */
let dropOtherVersions;
/** @type {any} A minesweeper.web.device.Device */
let device;

/**
 * Have every file at hand. They are kept by hash, so an upgrade fetches only those that changed.
 * @param {string} database
 * @param {string} listingUrl
 */
async function store(database, listingUrl) {
  const shelf = await openShelf(database);
  const obtain = async (/** @type {string} */ key, /** @type {string} */ url) =>
    (await shelf.get(key)) ?? shelf.put(key, await download(url));

  /** @type {Listing} */
  const { engine } = JSON.parse(await (await obtain(listingUrl, listingUrl)).text());
  for (const [name, { url, hash }] of Object.entries(engine))
    files.set(name, await obtain(hash, url));
  dropOtherVersions = () =>
    shelf.keepOnly([listingUrl, ...Object.values(engine).map(({ hash }) => hash)]);
}

/** @param {string} url */
async function download(url) {
  // Not in the HTTP cache as well, where it would take the space twice and could not be deleted.
  const response = await fetch(url, { cache: "no-store", priority: "low" });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.blob();
}

/**
 * @param {string} rootUrl
 * @param {string} version
 */
async function start(rootUrl, version) {
  const file = (/** @type {string} */ name) => /** @type {Blob} */ (files.get(name));
  const load = (/** @type {string} */ name) => import(URL.createObjectURL(file(name)));
  // Pyodide can only fetch its own files, so from here on fetching means reading ours.
  globalThis.fetch = async (url) => new Response(file(String(url).split("/").pop() ?? ""));

  const { loadPyodide } = await load("pyodide.mjs");
  const createPyodideModule = (await load("pyodide.asm.mjs")).default;
  const pyodide = await loadPyodide({ indexURL: rootUrl, createPyodideModule });
  pyodide.unpackArchive(await file("app.zip").arrayBuffer(), "zip");
  device = pyodide.pyimport("minesweeper.web.device").Device(rootUrl, version);
}

/** @param {unknown[]} request */
function answer(...request) {
  const response = device.answer(...request);
  try {
    return response.toJs();
  } finally {
    response.destroy();
  }
}

/** @type {Record<string, (...args: any[]) => unknown>} */
const CALLS = { store, start, answer, dropOtherVersions: () => dropOtherVersions() };

addEventListener("message", async ({ data: { name, args }, ports: [reply] }) => {
  try {
    reply.postMessage({ result: await CALLS[name](...args) });
  } catch (error) {
    reply.postMessage({ error: String(error) });
  }
});
