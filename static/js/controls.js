// The buttons around the board.
import { cursorCell, moveCursor } from "./board/cursor.js";
import { isPaused, togglePause } from "./clock.js";
import { find, on, say } from "./dom.js";
import { onChange } from "./game.js";
import { ask, newGame } from "./moves.js";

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

onChange(({ playing, over }) => {
  find("#pause", HTMLButtonElement).disabled = !playing;
  find("[formaction=replay]", HTMLButtonElement).disabled = !playing && !over;
  find("#review-game", HTMLButtonElement).disabled = !over;
  find("#share-game", HTMLButtonElement).disabled = !over;
});
