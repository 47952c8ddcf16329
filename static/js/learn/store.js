// The store of a player's progress in lessons, drills and their own mistakes.
import { Store } from "../storage/store.js";
import { isProgress, merged, NO_PROGRESS } from "./progress.js";

const store = new Store("learning", NO_PROGRESS, isProgress);

export const progress = () => store.read();

/** @param {Partial<import("./progress.js").Progress>} more */
export function addProgress(more) {
  const [before, after] = [store.read(), merged(store.read(), more)];
  if (JSON.stringify(before) !== JSON.stringify(after)) store.write(after);
}
