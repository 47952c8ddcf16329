// The page's side of service-worker.js. Plain HTTP has no service workers, and so no such cache.
import { ROOT, VERSION } from "../lib/dom.js";

/** @returns {Promise<boolean>} False if another version's page may still be the cached one. */
export async function cachePage() {
  try {
    const url = `${ROOT}service-worker.js?version=${VERSION}`;
    const registration = await navigator.serviceWorker?.register(url);
    const newest = registration?.installing ?? registration?.waiting ?? registration?.active;
    while (newest && newest.state !== "activated" && newest.state !== "redundant") {
      await new Promise((resolve) =>
        newest.addEventListener("statechange", resolve, { once: true }),
      );
    }
    return newest?.state !== "redundant";
  } catch {
    return false;
  }
}

export async function uncachePage() {
  const registration = await navigator.serviceWorker?.getRegistration(ROOT);
  if (registration?.scope === location.origin + ROOT) await registration.unregister();
  for (const name of (await globalThis.caches?.keys()) ?? []) {
    if (name.startsWith(`minesweeper${ROOT}@`)) await caches.delete(name);
  }
}
