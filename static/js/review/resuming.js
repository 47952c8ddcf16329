// A drill or a pattern takes the player out of a review. Coming back takes it up where they were.
import { find, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { shownGame } from "../sync/shown.js";

/** @type {{gameId: string, step: number, isAway: boolean} | undefined} */
let detour;

/** @param {Element} source Of a review that has just opened. */
export function stepToResume(source) {
  const step = source.matches("#review-again") ? detour?.step : undefined;
  detour = undefined;
  return step;
}

on("click", "#review a[data-closes-dialogs]", () => {
  const step = find("#timeline input", HTMLInputElement).valueAsNumber;
  detour = { gameId: shownGame().id, step, isAway: false };
});

listen("game:shown", ({ id, slot }) => {
  if (!detour) return;
  const isBack = detour.isAway && slot !== "learn";
  detour.isAway = slot === "learn";
  // #review-again has hx-trigger="return", and posts for the review again.
  if (isBack && id === detour.gameId) find("#review-again").dispatchEvent(new Event("return"));
});
