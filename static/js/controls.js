// The buttons around the board.
import { cellOf } from "./board/cells.js";
import { cursorCell, moveCursor } from "./board/cursor.js";
import { isPaused, togglePause } from "./clock.js";
import { find, on, say } from "./dom.js";
import { onChange, shownGame } from "./game.js";
import { ask, newGame } from "./moves.js";
import { enqueue } from "./requests/queue.js";
import { takeBack } from "./requests/replaced.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

// The form is for play without scripts. Inside one, replacing a board's buttons takes time in
// proportion to the square of their number.
find("#moves").replaceWith(...find("#moves").children);

export function pauseOrResume() {
  if (isPaused()) say("");
  togglePause();
  if (isPaused()) find("#resume").focus({ preventScroll: true });
  else moveCursor(cursorCell());
}

on("click", "#new-game", newGame);
on("click", "#take-back", () => enqueue(() => takeBack(shownGame().slot) ?? { route: "resume" }));
for (const route of ["hint", "undo", "odds", "replay"]) {
  on("click", `[formaction=${route}]`, () => ask(route));
}

on("click", "#flag-mode", (button, event) => {
  event.preventDefault();
  button.ariaPressed = String(button.ariaPressed !== "true");
  history.replaceState({ flagMode: button.ariaPressed }, "");
});
find("#flag-mode").ariaPressed = history.state?.flagMode ?? find("#flag-mode").ariaPressed;

on("click", "#pause, #resume", pauseOrResume);

// These buttons lie over the board and then go, so the rest of a double tap would open a cell.
on("click", ":is(.cover, dialog, [popover]) button", (_, event) => {
  const tap = /** @type {MouseEvent} */ (event);
  const tappedAt = tap.timeStamp;
  const swallowRepeat = (/** @type {PointerEvent} */ next) => {
    const near = Math.hypot(next.x - tap.x, next.y - tap.y) < DOUBLE_TAP_PX;
    const soon = next.timeStamp - tappedAt < DOUBLE_TAP_MS;
    if (near && soon && cellOf(next) !== null) next.stopPropagation();
  };
  addEventListener("pointerdown", swallowRepeat, { capture: true, once: true });
});

onChange(({ slot, playing, over }) => {
  find("#take-back").hidden = !takeBack(slot);
  find("#pause", HTMLButtonElement).disabled = !playing;
  find("[formaction=replay]", HTMLButtonElement).disabled = !playing && !over;
  find("#review-game", HTMLButtonElement).disabled = !over;
  find("#share-game", HTMLButtonElement).disabled = !over;
});
