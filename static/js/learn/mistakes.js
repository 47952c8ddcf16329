// "My mistakes": which comes back next, and how it went.
import { entryState, setEntryState } from "../screens/state.js";
import { dueAt, tried, unsolved } from "./progress.js";
import { addProgress, progress } from "./store.js";

/** @type {Set<string>} Those that have come up since Learn was last on show, so that Skip moves on. */
const offered = new Set();

export const offerAllAgain = () => offered.clear();
export const dueMistakes = () => unsolved(progress()).filter((one) => dueAt(one) <= Date.now());

export function nextMistakeFields() {
  const next = dueMistakes().find(({ puzzle }) => !offered.has(puzzle));
  return next && { puzzle: next.puzzle, pattern: next.pattern, seen: String(next.seen) };
}

/** @param {string} puzzle */
export function beginMistake(puzzle) {
  offered.add(puzzle);
  setEntryState({ mistake: puzzle });
}

/** @param {boolean} isRight */
export function fileMistake(isRight) {
  const onShow = progress().mistakes.find(({ puzzle }) => puzzle === entryState().mistake);
  if (onShow) addProgress({ mistakes: [tried(onShow, isRight, Date.now())] });
}
