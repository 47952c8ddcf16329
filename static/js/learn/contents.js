// The contents of Learn: the server lists what there is, and this adds how the player is doing.
import { fill, find } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { percent, seconds, text } from "../lib/messages.js";
import { dueMistakes } from "./mistakes.js";
import { dueAt, nextToPractise, score, unsolved } from "./progress.js";
import { progress } from "./store.js";

const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

function showLessons() {
  for (const lesson of all("[data-lesson]")) {
    const isDone = progress().lessons.includes(String(lesson.dataset.lesson));
    find("[data-field=done]", HTMLElement, lesson).hidden = !isDone;
  }
}

function showMistakes() {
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

function showBook() {
  const cards = new Map(all("[data-pattern]").map((card) => [String(card.dataset.pattern), card]));
  const next = nextToPractise(progress(), [...cards.keys()]);
  for (const [pattern, card] of cards) {
    fill(card, { score: scoreInWords(progress().drills[pattern] ?? []) });
    find("[data-field=next]", HTMLElement, card).hidden = pattern !== next;
  }
}

/** @param {import("./progress.js").Try[]} tries */
function scoreInWords(tries) {
  if (!tries.length) return "";
  const { accuracy, ms } = score(tries);
  if (ms === undefined) return text("learn.accuracy", { accuracy: percent(accuracy) });
  return text("learn.score", { accuracy: percent(accuracy), time: seconds(ms) });
}

export function showProgress() {
  showLessons();
  showMistakes();
  if (all("[data-pattern]").length) showBook();
}
