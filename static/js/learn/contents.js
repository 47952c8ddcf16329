// The contents of Learn: the server lists what there is, and this adds how the player is doing.
import { hasGames } from "../history/history.js";
import { onOpening } from "../lib/dialogs.js";
import { fill, find } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { percent, seconds, text } from "../lib/messages.js";
import { dueMistakes } from "./mistakes.js";
import { dueAt, nextToPractise, score, unsolved } from "./progress.js";
import { progress } from "./store.js";

const body = find("#learn-body");
const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...body.querySelectorAll(selector)]);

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
    const date = formatDate(dueAt(next), { dateStyle: "medium", timeStyle: "short" });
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

function showProgress() {
  if (!body.querySelector("[data-lesson]")) return;
  showLessons();
  showMistakes();
  showBook();
}

onOpening("learn", showProgress);

/** @param {import("../sync/main.js").Query} query For either of the dialog's two pages. */
export function showContents({ source }) {
  showProgress();
  if (source.dataset.opens) return;
  find("#learn").scrollTo(0, 0);
  body.querySelector("a")?.focus({ preventScroll: true });
}

/** The address /learn/ names no exercise. Without scripts, the server sends the dialog open. */
export function openContentsIfUnchosen() {
  const { dataset } = find("#stage");
  if (!("unchosen" in dataset)) return;
  delete dataset.unchosen;
  find("#learn").removeAttribute("open");
  find("#learn-link").click();
}

/** The server invites anyone whose cookie holds no game. */
export function hideInvitation() {
  const invitation = document.querySelector("#invitation");
  if (invitation && (progress().lessons.length || hasGames())) find("#coach").hidden = true;
}
