// Why each game was lost. A history's rows have no place for that, so it is a store of its own.
import { Store } from "../storage/store.js";
import { isText, objectOf } from "../storage/versioned.js";
import { CAUSES } from "./games.js";

/** @import {Cause, Finished} from "./games.js" */

/** @type {Store<Partial<Record<Cause, string[]>>>} The ids of the games. */
const store = new Store(
  "causes",
  {},
  objectOf((ids) => Array.isArray(ids) && ids.every(isText)),
);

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
export function addCauses(games) {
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
