// The daily follows the player's own date, which only the browser knows.
import { find } from "./dom.js";
import { onChange, shownGame } from "./game.js";
import { attemptedDays, noteAttempts } from "./records/attempts.js";
import { today } from "./records/days.js";
import { enqueue } from "./requests/queue.js";
import { PROGRESS_REVISIONS } from "./requests/replaced.js";

/** @import {Game} from "./game.js" */

export function startDaily() {
  // There is no going back from this, since today's board would then have been seen.
  const { day, playing, practice, revision } = shownGame();
  const costsAGame = playing && !practice && revision > PROGRESS_REVISIONS;
  if (costsAGame && !confirm(`The daily of ${day} is unfinished. Give it up for today’s?`)) return;
  enqueue(() => {
    const values = { date: today(), practice: attemptedDays().includes(today()) ? "on" : "off" };
    return { route: "new", slot: "daily", values };
  });
}

/** @param {Game} game A daily board that has just come on show. */
export function noteDaily({ id, slot, day, over }) {
  noteAttempts([day]);
  // Someone who comes back on a later day wants the new board, not the old result.
  if (id === shownGame().id && slot === "daily" && over && day < today()) {
    find("#stage").toggleAttribute("data-covered", true);
  }
  offerNewDay();
}

function offerNewDay() {
  const { slot, day, covered } = shownGame();
  find("#new-day").hidden = slot !== "daily" || covered || day >= today();
}

onChange(offerNewDay);
setInterval(offerNewDay, 1000);
