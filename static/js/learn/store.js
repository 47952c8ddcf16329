// The stores of a player's progress: in lessons, drills and their own mistakes, and in puzzles.
import { countedGames } from "../history/history.js";
import { Store } from "../storage/store.js";
import { isPuzzleRecord, mergedRecord, startingDifficulty } from "./difficulty.js";
import { isProgress, merged, NO_PROGRESS } from "./progress.js";

const store = new Store("learning", NO_PROGRESS, isProgress);
/** @type {Store<import("./difficulty.js").PuzzleRecord>} */
const puzzles = new Store("puzzles", {}, isPuzzleRecord);

export const progress = () => store.read();

/** @param {Partial<import("./progress.js").Progress>} more */
export function addProgress(more) {
  const [before, after] = [store.read(), merged(store.read(), more)];
  if (JSON.stringify(before) !== JSON.stringify(after)) store.write(after);
}

export const puzzleRecord = () => puzzles.read();
export const ownDifficulty = () => puzzleRecord().difficulty ?? startingDifficulty(countedGames());

/** @param {import("./difficulty.js").PuzzleRecord} more */
export const addToPuzzleRecord = (more) => puzzles.write(mergedRecord(puzzleRecord(), more));
