// The tools: showing only those that can act, and the few that need more than their markup.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { onChange, shownGame } from "../game/shown.js";
import { isPaused, tellClock } from "../game/timer.js";
import { find, listen, on, setPressed } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { onTurn } from "../sync/delivery.js";
import { canUndoNewGame } from "./take-back.js";

const NOT_WHILE_PAUSED = ["hint", "odds", "undo"];

const isHeldByPause = (/** @type {string} */ name) => isPaused() && NOT_WHILE_PAUSED.includes(name);

// The form is for play without scripts. Inside one, replacing a board's buttons takes time in
// proportion to the square of their number.
find("#moves").replaceWith(...find("#moves").children);

function showTools() {
  const { tools, covered } = shownGame(); // daily.js may just have covered it
  const usable = covered ? [] : [...tools, ...(canUndoNewGame() ? ["undo"] : [])];
  for (const button of document.querySelectorAll("[data-tool]")) {
    const name = String(button.getAttribute("data-tool"));
    const canAct = usable.includes(name) && !isHeldByPause(name);
    // Idle, and not disabled: a key that is pressed before the last move's answer must still act.
    button.toggleAttribute("data-idle", !canAct);
    if (!canAct && button === document.activeElement) moveCursor(cursorCell());
    if (name === "pause") setPressed(button, isPaused());
  }
}

onChange(showTools);
listen("clock:toggled", showTools);

on("click", "[data-tool=pause], #resume", () => {
  if (shownGame().covered) return;
  if (isPaused()) say("");
  tellClock({ type: "toggled" });
  if (isPaused()) find("#resume").focus({ preventScroll: true });
  else moveCursor(cursorCell());
});

on("click", "#menu:popover-open :is(a, button)", () => find("#menu").hidePopover());

onTurn("sending", (turn) => {
  if (turn.route === "hint" && settings().gentleHints) turn.values = { gentle: "on" };
});

onTurn("asked", ({ route }, event) => {
  if (!isHeldByPause(route)) return;
  event.preventDefault();
  say(text("paused"));
});
