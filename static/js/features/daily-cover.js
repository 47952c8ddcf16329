// Covering a daily that is not for the eyes of whoever has just opened it.
import { onChange } from "../game/shown.js";
import { isPaused, tellClock } from "../game/timer.js";
import { today } from "../lib/days.js";
import { find, on } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { playerIds } from "../lib/players.js";
import { asPlayer, currentPlayerId } from "../lib/storage.js";
import { hasResult } from "../records/history.js";
import { enqueue } from "../sync/delivery.js";

/** @import {Game} from "../game/shown.js" */

/** @type {Game | undefined} */
let shownBefore;
/** @type {"start" | "who" | undefined} One of the covers in templates/partials/stage.html. */
let cover;

/** @param {Game} game It has just come on show. */
function coverFor({ slot, day, over, revision }) {
  if (slot !== "daily" || !day) return undefined;
  // Someone who comes back on a later day wants the new board, not the old result.
  if (day < today()) return over ? "start" : undefined;
  // A switch of players stays in the slot, and has answered the question. A reload in the middle of
  // an attempt is not interrupted.
  const hasArrived = shownBefore ? shownBefore.slot !== "daily" : over;
  const hasYetToPlay = (/** @type {string} */ id) =>
    id !== currentPlayerId() && !asPlayer(id, () => hasResult(day));
  return hasArrived && revision > 1 && playerIds().some(hasYetToPlay) ? "who" : undefined;
}

onChange((game) => {
  if (game.id !== shownBefore?.id) cover = coverFor(game);
  shownBefore = game;
  if (!cover) return;
  find("#stage").dataset.covered = cover;
  say("");
  find("#coach").hidden = true;
  if (cover === "who") find("#announcer").textContent = find(".who-cover h2").textContent;
  if (game.playing && !isPaused()) tellClock({ type: "toggled" });
});

// Any other player's button draws their own game.
on("click", "[data-switches-to]", ({ dataset }) => {
  if (cover !== "who" || dataset.switchesTo !== currentPlayerId()) return;
  cover = undefined;
  if (isPaused()) tellClock({ type: "toggled" });
  enqueue({ route: "resume", slot: "daily" });
});
