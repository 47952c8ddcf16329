// Runs the Flask app under Pyodide, for engine.js.
import { expose } from "../../vendor/comlink/comlink.min.js";
import { createStore, del, delMany, get, keys, set } from "../../vendor/idb-keyval/index.js";

/** @typedef {{engine: Record<string, {url: string, hash: string}>}} Listing */
/** @typedef {[status: number, headers: [string, string][], body: BufferSource]} Answer */
/** @typedef {{standardLibrary?: Uint8Array<ArrayBuffer>, application?: Uint8Array}} Bytecode */

/** @type {Map<string, Blob>} The engine's files, by name. */
const files = new Map();
/** @type {Set<IDBValidKey>} */
const keysInUse = new Set();
/** @type {ReturnType<typeof createStore>} IndexedDB, since plain HTTP has no Cache Storage. */
let database;
/** @type {any} A minesweeper.web.offline.device.Device */
let device;
let isAllStored = true;
/** It is made of the hashes of the files that the bytecode was compiled from. */
let bytecodeKey = "";

/** Where IndexedDB is blocked or full, the engine lasts as long as the page. */
const ignore = () => undefined;

/** @type {(key: string, url: string) => Promise<Blob>} */
async function obtain(key, url) {
  keysInUse.add(key);
  const stored = await get(key, database).catch(ignore);
  // A file is stored as bytes, since WebKit refuses blobs in a private window. An older one is a blob.
  if (stored)
    return stored instanceof Blob ? stored : new Blob([stored.bytes], { type: stored.type });
  // Not in the HTTP cache as well, where it would take the space twice and could not be deleted.
  const response = await fetch(url, { cache: "no-store", priority: "low" });
  // A proxy's sign-in page must not be stored as part of the engine.
  const isOurs = response.ok && response.headers.has("Game-Version");
  if (!isOurs) throw new Error(`${url} answered ${response.status}`);
  const blob = await response.blob();
  const file = { type: blob.type, bytes: await blob.arrayBuffer() };
  await set(key, file, database).catch(() => (isAllStored = false));
  return blob;
}

/** @type {(rootUrl: string, version: string, bytecode?: Bytecode) => Promise<any>} Pyodide. */
async function boot(rootUrl, version, { standardLibrary, application } = {}) {
  const inUse = new Map(files);
  if (standardLibrary) inUse.set("python_stdlib.zip", new Blob([standardLibrary]));
  const file = (/** @type {string} */ name) => /** @type {Blob} */ (inUse.get(name));
  const load = (/** @type {string} */ name) => import(URL.createObjectURL(file(name)));
  // Pyodide can only fetch its own files, so from here on fetching means reading ours.
  globalThis.fetch = async (url) => new Response(file(String(url).split("/").pop() ?? ""));

  const { loadPyodide } = await load("pyodide.mjs");
  const createPyodideModule = (await load("pyodide.asm.mjs")).default;
  const pyodide = await loadPyodide({ indexURL: rootUrl, createPyodideModule });
  pyodide.unpackArchive(await file("app.zip").arrayBuffer(), "zip");
  if (application) pyodide.unpackArchive(application, "zip");
  device = pyodide.pyimport("minesweeper.web.offline.device").Device(rootUrl, version);
  return pyodide;
}

export const api = {
  /**
   * Files are stored by hash, so an upgrade fetches only those that changed.
   * @type {(databaseName: string, listingUrl: string) => Promise<boolean>} Whether all are stored.
   */
  async download(databaseName, listingUrl) {
    const open = createStore(databaseName, "files");
    database = async (mode, use) => open(mode, use); // a blocked database throws at once
    /** @type {Listing} */
    const { engine } = JSON.parse(await (await obtain(listingUrl, listingUrl)).text());
    for (const [name, { url, hash }] of Object.entries(engine)) {
      files.set(name, await obtain(hash, url));
    }
    bytecodeKey = ["bytecode", ...Object.values(engine).map(({ hash }) => hash)].join(" ");
    keysInUse.add(bytecodeKey);
    return isAllStored;
  },

  async dropOtherVersions() {
    const others = (await keys(database).catch(ignore))?.filter((key) => !keysInUse.has(key));
    await delMany(others ?? [], database).catch(ignore);
  },

  async isCompiled() {
    return (await keys(database)).includes(bytecodeKey);
  },

  /** @type {(rootUrl: string, version: string) => Promise<void>} Prepare the quick start. */
  async compile(rootUrl, version) {
    try {
      const bytecode = (await boot(rootUrl, version)).pyimport("minesweeper.web.offline.bytecode");
      const standardLibrary = bytecode.standard_library().toJs();
      const application = bytecode.application().toJs();
      await set(bytecodeKey, { standardLibrary, application }, database);
    } catch {
      // Where there is no room, say, the engine starts slowly. Each page need not try again.
      await set(bytecodeKey, {}, database);
    }
  },

  /** @type {(rootUrl: string, version: string) => Promise<void>} */
  async start(rootUrl, version) {
    const bytecode = await get(bytecodeKey, database).catch(ignore);
    try {
      await boot(rootUrl, version, bytecode);
    } catch (error) {
      if (!bytecode?.application) throw error;
      // The bytecode may be to blame. The next page compiles it again.
      await del(bytecodeKey, database).catch(ignore);
      await boot(rootUrl, version);
    }
  },

  /** @type {(method: string, url: string, headers: string[][], body: Uint8Array) => Answer} */
  answer(...request) {
    const response = device.answer(...request);
    try {
      return response.toJs();
    } finally {
      response.destroy();
    }
  },
};

expose(api);
