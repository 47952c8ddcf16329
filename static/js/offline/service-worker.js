// Only a cache of the page and its files. Browsers stop an idle service worker, so the engine
// runs in the page's own worker instead. It is a classic script, as not every browser allows a
// module here, so it repeats a few of the page's constants.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(scope.registration.scope).pathname;
const VERSION = new URLSearchParams(location.search).get("version");
const CACHE_PREFIX = `minesweeper${ROOT}@`;
const CACHE = CACHE_PREFIX + VERSION;
const LISTING = `${ROOT}offline/${VERSION}/files.json`;
const TIMEOUT_MS = 4000;

async function fillCache() {
  // After an upgrade, the browser also tries this script under the old version's address. The
  // server's 404 must end that, or it would take over and delete the new version's cache.
  const answer = await fetch(LISTING, { cache: "no-store" });
  const listing = await answer.json();
  await (await caches.open(CACHE)).addAll(listing.page);
  await scope.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @param {RequestInfo} request */
function cached(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}

/** @param {Response} answer A 403 is not passed on: the cached page opens, with a link to sign in. */
function isSignIn({ ok, status, type }) {
  return ok || type === "opaqueredirect" || status === 401;
}

/** @param {string} pathname Another app may share this origin, and its pages are not ours to answer. */
async function shellFor(pathname) {
  const listing = await (await cached(LISTING))?.json();
  return listing?.addresses.includes(pathname) ? cached(`${ROOT}offline`) : undefined;
}

/** @type {(request: Request, standIn: () => Promise<Response | undefined>) => Promise<Response>} */
async function serverFirst(request, standIn) {
  const asked = fetch(request);
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const answer = await Promise.race([asked.catch(() => undefined), timeout]);
  if (answer && (answer.headers.has("Game-Version") || isSignIn(answer))) return answer;
  return (await standIn()) ?? asked;
}

scope.addEventListener("install", (event) => {
  // Where the browser allows it, moves skip this worker and never wait for it to wake.
  const routing = /** @type {{addRoutes?: (rule: object) => Promise<void>}} */ (event);
  routing.addRoutes?.({ condition: { requestMethod: "POST" }, source: "network" });
  event.waitUntil(fillCache());
});

scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  const path = pathname.slice(ROOT.length);
  if (request.method !== "GET" || search === "?sign-in") return;
  if (request.mode === "navigate") {
    event.respondWith(serverFirst(request, () => shellFor(pathname)));
  } else if (path.startsWith("static/")) {
    event.respondWith(cached(request).then((file) => file ?? fetch(request)));
  } else if (path === "manifest.webmanifest") {
    event.respondWith(serverFirst(request, () => cached(pathname)));
  }
});
