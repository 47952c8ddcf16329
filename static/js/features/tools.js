// Shows only the tools that can act.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { onChange, shownGame } from "../game/shown.js";
import { isPaused } from "../game/timer.js";
import { listen, setPressed } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { settings } from "../lib/settings.js";
import { onTurn } from "../sync/delivery.js";
import { canUndoNewGame } from "./take-back.js";

const NOT_WHILE_PAUSED = ["hint", "odds", "undo"];

const isHeldByPause = (/** @type {string} */ name) => isPaused() && NOT_WHILE_PAUSED.includes(name);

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

onTurn("sending", (turn) => {
  if (turn.route === "hint" && settings().gentleHints) turn.values = { gentle: "on" };
});

onTurn("asked", ({ route }, event) => {
  if (!isHeldByPause(route)) return;
  event.preventDefault();
  say(text("paused"));
});
