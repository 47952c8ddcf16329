// The screens of Learn: the contents, an exercise, a score, and My mistakes.
import { pathOf } from "../lib/dom.js";
import { currentPlayerId } from "../storage/store.js";
import { hasGame } from "../sync/shown.js";
import { showBestRush, showContents, showRecentTries, showMistakes } from "./contents.js";
import { openExercise } from "./exercise.js";
import { nextMistakeFields, offerAllAgain } from "./mistakes.js";
import { dealtAhead, playerFields } from "./rounds.js";

/**
 * @param {import("../screens/state.js").Visit} visit
 * @returns {Promise<Record<string, string>> | Record<string, string> | undefined}
 */
export function needs({ address, entry }) {
  const [path, query] = [pathOf(address), new URL(address).searchParams];
  if (entry.exercise && entry.player === currentPlayerId()) return { at: entry.exercise };
  // Ana is in a rush when Ben takes over. He begins his own, and does not go on from her score.
  if (entry.exercise && query.has("round")) return { round: "" };
  const puzzle = dealtAhead(address);
  if (puzzle) return { puzzle };
  if (path === "learn/puzzles" && !query.has("difficulty")) return playerFields();
  return path === "learn/my-mistakes" && !query.has("puzzle") ? nextMistakeFields() : undefined;
}

/** @param {AbortSignal} signal */
export function open(signal) {
  if (hasGame()) return openExercise(signal);
  offerAllAgain();
  if (document.getElementById("learn")) showContents(signal);
  if (document.getElementById("mistakes-due")) showMistakes();
  if (document.getElementById("best-rush")) showBestRush();
  if (document.getElementById("recent-tries")) showRecentTries();
}
