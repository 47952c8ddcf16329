// Flag mode, the pause, and which buttons can act. The other buttons need no script.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { onChange } from "../game/shown.js";
import { isPaused, tellClock } from "../game/timer.js";
import { find, on } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { onTurn } from "../sync/delivery.js";

// The form is for play without scripts. Inside one, replacing a board's buttons takes time in
// proportion to the square of their number.
find("#moves").replaceWith(...find("#moves").children);

on("click", "#flag-mode", (button, event) => {
  event.preventDefault();
  button.ariaPressed = String(button.ariaPressed !== "true");
  history.replaceState({ flagMode: button.ariaPressed }, "");
});
find("#flag-mode").ariaPressed = history.state?.flagMode ?? find("#flag-mode").ariaPressed;

on("click", "#pause, #resume", () => {
  if (isPaused()) say("");
  tellClock({ type: "toggled" });
  if (isPaused()) find("#resume").focus({ preventScroll: true });
  else moveCursor(cursorCell());
});

onTurn("asked", ({ route }, event) => {
  if (!isPaused() || !["hint", "odds", "undo"].includes(route)) return;
  event.preventDefault();
  say(text("paused"));
});

onChange(({ playing, over }) => {
  const canAct = {
    pause: playing,
    replay: playing || over,
    "review-game": over,
    "share-game": over,
  };
  for (const [id, can] of Object.entries(canAct)) find(`#${id}`).toggleAttribute("disabled", !can);
});
