// Why each game was lost. It is a store of its own, because a page left open across an upgrade
// stops recording games once it finds a newer version of the history.
import { Store } from "../lib/storage.js";
import { isText, objectOf } from "../lib/versioned.js";
import { CAUSES } from "./games.js";

/** @import {Cause, Finished} from "./games.js" */

/** @type {Store<Partial<Record<Cause, string[]>>>} The ids of the games. */
const store = new Store("causes", {
  version: 1,
  empty: {},
  isValid: objectOf((ids) => Array.isArray(ids) && ids.every(isText)),
});

/** @type {WeakMap<object, Map<string, Cause>>} A long history is slow to index. */
const indexes = new WeakMap();

/** By the game's id. */
export function knownCauses() {
  const stored = store.read();
  const index = indexes.get(stored) ?? new Map();
  if (!index.size) for (const cause of CAUSES) stored[cause]?.forEach((id) => index.set(id, cause));
  indexes.set(stored, index);
  return index;
}

/** @param {Finished[]} games A cause that is known already stays. */
export function noteCauses(games) {
  const known = knownCauses();
  const added = games.filter(({ id, cause }) => cause && !known.has(id));
  if (!added.length) return;
  const stored = store.read();
  const entries = CAUSES.map((cause) => {
    const ids = added.filter((game) => game.cause === cause).map(({ id }) => id);
    return [cause, [...(stored[cause] ?? []), ...ids]];
  });
  store.write(Object.fromEntries(entries));
}
