// The buttons around the board.
import { togglePause } from "./clock.js";
import { find, on } from "./dom.js";
import { onChange } from "./game.js";
import { ask, newGame } from "./moves.js";

// The form is for play without scripts. Inside one, replacing a board's buttons takes time in
// proportion to the square of their number.
find("#moves").replaceWith(...find("#moves").children);

on("click", "#new-game", newGame);
for (const route of ["hint", "undo", "odds", "replay"]) {
  on("click", `[formaction=${route}]`, () => ask(route));
}

on("click", "#flag-mode", (button, event) => {
  event.preventDefault();
  button.ariaPressed = String(button.ariaPressed !== "true");
});

on("click", "#pause, #resume", togglePause);

onChange(({ playing, over }) => {
  find("#pause", HTMLButtonElement).disabled = !playing;
  find("[formaction=replay]", HTMLButtonElement).disabled = !playing && !over;
  find("#review-game", HTMLButtonElement).disabled = !over;
  find("#share-game", HTMLButtonElement).disabled = !over;
});
