// The daily follows the player's own date, which only the browser knows.
import { find, on } from "./dom.js";
import { onChange, shownGame } from "./game.js";
import { today } from "./records/days.js";
import { attemptedDays, noteAttempts } from "./records/attempts.js";
import { enqueue } from "./requests/queue.js";

function offerNewDay() {
  const { slot, day } = shownGame();
  const covered = "covered" in find("#stage").dataset;
  find("#new-day").hidden = slot !== "daily" || covered || day >= today();
}

let shownId = "";
onChange(({ id, slot, day, over }) => {
  if (id !== shownId && day) {
    noteAttempts([day]);
    // Someone who comes back on a later day wants the new board, not the old result.
    if (slot === "daily" && over && day < today())
      find("#stage").toggleAttribute("data-covered", true);
  }
  shownId = id;
  offerNewDay();
});

on("submit", "#daily-start", (_, event) => {
  event.preventDefault();
  enqueue(() => {
    const values = { date: today(), practice: attemptedDays().includes(today()) ? "on" : "off" };
    return { route: "new", slot: "daily", values };
  });
});

setInterval(offerNewDay, 1000);
