// The daily follows the player's own date, which only the browser knows.
import { onChange, shownGame } from "../game/shown.js";
import { today } from "../lib/days.js";
import { find } from "../lib/dom.js";
import { text } from "../lib/messages.js";
import { attemptedDays, noteAttempts } from "../records/history.js";
import { hasProgress } from "../records/replaced.js";
import { onTurn } from "../sync/delivery.js";

/** @param {import("../sync/queue.js").Turn} turn */
const startsDaily = ({ slot, route }) => slot === "daily" && route === "new";

// Yesterday's game cannot be taken back afterwards, since today's board would have been seen.
onTurn("asked", (turn, event) => {
  const game = shownGame();
  const costsAGame = startsDaily(turn) && game.playing && !game.practice && hasProgress(game);
  if (costsAGame && !confirm(text("giveUpDaily", { date: game.day }))) event.preventDefault();
});

onTurn("sending", (turn) => {
  if (!startsDaily(turn)) return;
  turn.values = { date: today(), practice: attemptedDays().includes(today()) ? "on" : "off" };
});

function offerNewDay() {
  const { slot, day, covered } = shownGame();
  find("#new-day").hidden = slot !== "daily" || covered || day >= today();
}

let shownId = "";
onChange(({ id, slot, day, over }) => {
  if (day && id !== shownId) {
    noteAttempts([day]);
    // Someone who comes back on a later day wants the new board, not the old result.
    if (slot === "daily" && over && day < today()) find("#stage").dataset.covered = "";
  }
  shownId = id;
  offerNewDay();
});
setInterval(offerNewDay, 1000);
