// The screens of Learn: the contents, an exercise, and My mistakes.
import { pathOf } from "../lib/dom.js";
import { hasGame } from "../sync/shown.js";
import { showProgress } from "./contents.js";
import { openExercise } from "./exercise.js";
import { nextMistakeFields, startRound } from "./mistakes.js";

/** @param {import("../screens/state.js").Visit} visit */
export function needs({ address, entry }) {
  if (entry.exercise) return { at: entry.exercise };
  return pathOf(address) === "learn/my-mistakes" ? nextMistakeFields() : undefined;
}

/** @param {AbortSignal} signal */
export function open(signal) {
  if (hasGame()) return openExercise(signal);
  startRound();
  showProgress();
}
