// The banner that offers a shared board. For a daily, it says what playing would cost today.
import { dailies } from "../daily/attempts.js";
import { costOfSharedBoard } from "../daily/rules.js";
import { on, showOnly } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { replaceAddress } from "../screens/state.js";
import { shownGame } from "../sync/shown.js";

const offer = () => document.getElementById("offer");

function showCase() {
  const day = offer()?.dataset.day;
  if (day) showOnly("data-case", costOfSharedBoard(day, dailies()));
}

function dismiss() {
  offer()?.remove();
  replaceAddress(location.pathname);
}

on("click", "[data-declines]", (_, event) => {
  event.preventDefault();
  dismiss();
});

/** @param {import("../sync/delivery.js").TurnResult} result */
export function showLoadedBoard({ game, recordBefore }) {
  // A pasted daily is not started. The answer is the game that was there, under an offer.
  const isStarted = game.revision > 0 && game.id !== recordBefore?.id;
  if (isStarted) dismiss();
  else offer()?.focus();
}

listen("game:shown", () => {
  const { slot, day, covered } = shownGame();
  if (slot === "daily" && !covered && day === offer()?.dataset.day) dismiss();
  showCase();
});
setInterval(showCase, 1000);
