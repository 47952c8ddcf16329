// The one step that Learn leads with.
import { countedGames } from "../history/history.js";
import { timedWins } from "../history/totals.js";
import { find, ROOT } from "../lib/dom.js";
import { text } from "../lib/messages.js";
import { focusOf } from "../study/findings.js";
import { showSuggestion, suggestionFor } from "../study/focus.js";
import { summariesOf, mainGames, study } from "../study/studies.js";
import { dueMistakes } from "./mistakes.js";
import { ownDifficulty, progress, puzzleRecord } from "./store.js";

/** @import {Suggestion} from "../study/focus.js" */

/** Someone who has won this often without help needs no first lessons. */
const WINS_OF_A_PLAYER = 3;

/** @param {AbortSignal} signal It may change once, when the latest games have been studied. */
export function showNextStep(signal) {
  const [card, games] = [find("#next-step"), mainGames()];
  const show = async () => {
    const studied = await summariesOf(games);
    if (signal.aborted) return;
    const focus = focusOf(studied);
    showSuggestion(
      card,
      focus ? suggestionFor(focus, studied[0].isHex) : (nextLesson() ?? anyPractice()),
    );
    card.removeAttribute("aria-busy");
  };
  card.setAttribute("aria-busy", "true");
  show();
  study(
    games,
    () => !signal.aborted,
    (left) => left || show(),
  );
}

/** @returns {Suggestion | undefined} */
function nextLesson() {
  const isPastThem = timedWins(countedGames()).length >= WINS_OF_A_PLAYER || puzzleRecord().at;
  const lessons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-lesson]")]);
  const next = lessons.find(({ dataset }) => !progress().lessons.includes(String(dataset.lesson)));
  if (isPastThem || !next) return undefined;
  return {
    name: find("[data-field=name]", HTMLElement, next).textContent,
    reason: text("next.lesson", { number: lessons.indexOf(next) + 1, total: lessons.length }),
    address: find("a", HTMLAnchorElement, next).href,
  };
}

/** @returns {Suggestion} */
function anyPractice() {
  const num = dueMistakes().length;
  if (num) {
    const address = `${ROOT}learn/my-mistakes`;
    return { name: text("next.mistakes"), reason: text("learn.due", { num }), address };
  }
  const { textContent: name, href: address } = find("#to-puzzles", HTMLAnchorElement);
  return { name, reason: text("next.puzzles", { number: Math.round(ownDifficulty()) }), address };
}
