// A lesson or a drill on the board: filing its result, and showing the right controls.
import { placeCursor } from "../board/cursor.js";
import { isFlagMode } from "../board/play.js";
import { elapsedMs } from "../clock/timer.js";
import { find, html, isTouchScreen, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { entryState, setEntryState } from "../screens/state.js";
import { currentPlayerId } from "../storage/store.js";
import { difficultyAfter } from "./difficulty.js";
import { beginMistake, fileMistake } from "./mistakes.js";
import { newMistake } from "./progress.js";
import { dealAhead, runRush } from "./rounds.js";
import { addProgress, addToPuzzleRecord, ownDifficulty } from "./store.js";

/** @param {AbortSignal} signal */
export function openExercise(signal) {
  const { mistake = entryState().mistake, kind, onward } = find("#lesson").dataset;
  if (mistake) beginMistake(mistake);
  if (onward) dealAhead();
  if (kind === "rush") runRush(signal);
  // The lesson on flags may have left it on.
  if (isFlagMode() && document.querySelector(".control[data-move=open]"))
    find("#flag-mode").click();
  showControlsOf(deviceInHand());
  addEventListener("pointerdown", showPointersControls, { signal });
  addEventListener("keydown", () => html.dataset.input === "keys" && showControlsOf("keys"), {
    signal,
  });
  listen("game:shown", drawExercise, signal);
}

/** @param {import("../sync/shown.js").Game} game */
function drawExercise({ saved }) {
  const { dataset } = find("#lesson");
  const key = find("#board").querySelector("[data-sign=number]");
  if (key instanceof HTMLElement && !entryState().exercise) placeCursor(Number(key.dataset.cell));
  const isNews = saved !== entryState().exercise;
  setEntryState({ exercise: saved, player: currentPlayerId() });
  file(dataset);
  // A rush moves on by itself, and has no such link.
  if (isNews && html.dataset.input === "keys" && "solved" in dataset)
    document.getElementById("onward")?.focus();
}

/** @param {DOMStringMap} lesson Only one answer of an exercise has a `verdict`. */
function file({
  kind,
  topic = "",
  solved,
  verdict,
  difficulty,
  score,
  missedPuzzle,
  missedPattern,
}) {
  if (kind === "lesson" && solved !== undefined) addProgress({ lessons: [topic] });
  if (!verdict) return;
  const [at, ms] = [Date.now(), verdict === "right" ? elapsedMs() : null];
  if (kind === "drill" || kind === "mistake") addProgress({ drills: { [topic]: [[at, ms]] } });
  if (kind === "mistake") fileMistake(verdict === "right");
  if (kind === "puzzle")
    addToPuzzleRecord({ at, difficulty: difficultyAfter(ownDifficulty(), Number(difficulty), ms) });
  if (kind === "rush") addToPuzzleRecord({ bestRush: Number(score) });
  if (missedPuzzle && missedPattern)
    addProgress({ mistakes: [newMistake({ puzzle: missedPuzzle, pattern: missedPattern }, at)] });
}

on("click", "#skip[data-is-miss]", (skip) => {
  delete skip.dataset.isMiss; // at a double click, it is still one miss
  file({ ...find("#lesson").dataset, verdict: "missed" });
});

function deviceInHand() {
  if (html.dataset.input === "keys") return "keys";
  return isTouchScreen() ? "touch" : "mouse";
}

/** @param {PointerEvent} event */
function showPointersControls({ pointerType }) {
  showControlsOf(pointerType === "mouse" ? "mouse" : "touch");
}

/** @param {string} device */
function showControlsOf(device) {
  const { dataset } = find("#messages");
  if (dataset.inHand !== device) dataset.inHand = device;
}
