// The tools and the gauges: showing only what can act, and the few that need more than their markup.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { isPaused, tellClock } from "../clock/timer.js";
import { showsHome } from "../daily/cover.js";
import { find, on, setPressed } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { settings } from "../storage/settings.js";
import { isScreenHidden } from "../sync/main.js";
import { shownGame } from "../sync/shown.js";
import { canUndoNewGame, gameToGoBackTo } from "./take-back.js";

const NOT_WHILE_PAUSED = ["hint", "odds", "analyse", "undo"];

/**
 * The form is for play without scripts. Inside one, replacing a board's buttons takes time in
 * proportion to the square of their number.
 */
export function unwrapMovesForm() {
  find("#moves").replaceWith(...find("#moves").children);
}

export function isNotPaused() {
  if (isPaused()) say(text("paused"));
  return !isPaused();
}

/** `data-phase` tells the style sheets whether the game is covered, or else its status. */
export function drawPhase() {
  find("#game").toggleAttribute("data-home", showsHome());
  const { covered, status } = shownGame();
  const phase = covered ? "covered" : status;
  if (find("#game").dataset.phase !== phase) find("#game").dataset.phase = phase;
}

export function drawTools() {
  const { tools, covered, showsOdds } = shownGame();
  const usable = covered ? [] : [...tools, ...(canUndoNewGame() ? ["undo"] : [])];
  for (const button of document.querySelectorAll("[data-tool]")) {
    const name = String(button.getAttribute("data-tool"));
    const canAct = usable.includes(name) && !(isPaused() && NOT_WHILE_PAUSED.includes(name));
    // Idle, and not disabled: a key that is pressed before the last move's answer must still act.
    button.toggleAttribute("data-idle", !canAct);
    if (!canAct && button === document.activeElement) moveCursor(cursorCell());
    if (name === "pause") setPressed(button, isPaused());
    if (name === "odds") setPressed(button, showsOdds);
  }
  document.getElementById("take-back")?.toggleAttribute("hidden", !gameToGoBackTo());
  drawGauges();
}

function drawGauges() {
  const { minesLeft, hideClock } = settings();
  const { flags, over } = shownGame();
  find("#flags").toggleAttribute("hidden", minesLeft);
  find("#mines").toggleAttribute("hidden", !minesLeft);
  if (minesLeft)
    find("#mines-left").textContent = `${Number(find("#board").dataset.mines) - flags}`;
  find("#clock").toggleAttribute("data-idle", hideClock && !over);
}

on("click", "[data-tool=pause], #resume", () => {
  if (shownGame().covered || isScreenHidden()) return;
  if (isPaused()) say("");
  tellClock({ type: "toggled" });
  if (isPaused()) find("#resume").focus({ preventScroll: true });
  else moveCursor(cursorCell());
});
