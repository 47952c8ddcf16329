// The contents of Learn: the server lists what there is, and this adds how the player is doing.
import { fill, find } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { percent, seconds, text } from "../lib/messages.js";
import { dueMistakes } from "./mistakes.js";
import { showNextStep } from "./next-step.js";
import { dueAt, score, unsolved } from "./progress.js";
import { ownDifficulty, progress, puzzleRecord } from "./store.js";

/** As in minesweeper/learning/rounds.py. */
const DRILL_LENGTH = 10;

const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

function showLessons() {
  for (const lesson of all("[data-lesson]")) {
    const isDone = progress().lessons.includes(String(lesson.dataset.lesson));
    find("[data-field=done]", HTMLElement, lesson).hidden = !isDone;
  }
}

export function showMistakes() {
  const num = dueMistakes().length;
  const [next] = unsolved(progress());
  find("#practise-mistakes").hidden = !num;
  let said = text(progress().mistakes.length ? "learn.allSolved" : "learn.noMistakes");
  if (num) said = text("learn.due", { num });
  else if (next) {
    const date = formatDate(dueAt(next), {
      dateStyle: "medium",
      timeStyle: next.streak ? undefined : "short",
    });
    said = text("learn.later", { date });
  }
  find("#mistakes-due").textContent = said;
}

export function showBestRush() {
  const { bestRush } = puzzleRecord();
  const line = find("#best-rush");
  const said = Number(line.dataset.score) === bestRush ? "learn.isBestRush" : "learn.bestRush";
  line.textContent = bestRush ? text(said, { score: bestRush }) : "";
}

/** After a drill: its tries, beside those of the drill before. */
export function showRecentTries() {
  const list = find("#recent-tries");
  const tries = progress().drills[String(list.dataset.topic)] ?? [];
  const [latest, earlier] = [tries.slice(-DRILL_LENGTH), tries.slice(0, -DRILL_LENGTH)];
  fill(list, { latest: scoreInWords(latest), earlier: scoreInWords(earlier) });
  list.hidden = !earlier.length;
}

/** @param {import("./progress.js").Try[]} tries */
function scoreInWords(tries) {
  if (!tries.length) return "";
  const { accuracy, ms } = score(tries);
  if (ms === undefined) return text("learn.accuracy", { accuracy: percent(accuracy) });
  return text("learn.score", { accuracy: percent(accuracy), time: seconds(ms) });
}

/** @param {AbortSignal} signal */
export function showContents(signal) {
  showNextStep(signal);
  showLessons();
  all("#difficulties a")[Math.round(ownDifficulty()) - 1].setAttribute("aria-current", "true");
  const num = dueMistakes().length;
  find("#mistakes-waiting").textContent = text(num ? "learn.due" : "learn.noneDue", { num });
  for (const card of all("[data-pattern]")) {
    fill(card, { score: scoreInWords(progress().drills[String(card.dataset.pattern)] ?? []) });
  }
}
