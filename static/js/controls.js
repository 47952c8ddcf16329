// The buttons around the board.
import { togglePause } from "./clock.js";
import { find, on } from "./dom.js";
import { onChange } from "./game.js";
import { ask, newGame } from "./moves.js";

on("submit", "#moves", (_, event) => {
  event.preventDefault();
  const button = /** @type {SubmitEvent} */ (event).submitter;
  const route = button?.getAttribute("formaction");
  if (button?.id === "new-game") newGame();
  else if (route) ask(route);
});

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
