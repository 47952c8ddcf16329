// Flag mode, the pause, and which buttons can act. The other buttons need no script.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { onChange, shownGame } from "../game/shown.js";
import { isPaused, tellClock } from "../game/timer.js";
import { find, on } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { Store } from "../lib/storage.js";
import { objectOf } from "../lib/versioned.js";
import { onTurn } from "../sync/delivery.js";

/** @type {Store<{flagMode?: true}>} */
const store = new Store("controls", { version: 1, empty: {}, isValid: objectOf(Boolean) });

// The form is for play without scripts. Inside one, replacing a board's buttons takes time in
// proportion to the square of their number.
find("#moves").replaceWith(...find("#moves").children);

/** @param {boolean} isOn */
function setFlagMode(isOn) {
  find("#flag-mode").ariaPressed = String(isOn);
  history.replaceState({ flagMode: String(isOn) }, "");
}

on("click", "#flag-mode", (button, event) => {
  event.preventDefault();
  const isOn = button.ariaPressed !== "true";
  setFlagMode(isOn);
  store.write(isOn ? { flagMode: true } : {});
});
// A reloaded tab keeps its own mode. A new one resumes the game, and so takes the last mode used.
const flagMode = history.state?.flagMode ?? store.read().flagMode ?? find("#flag-mode").ariaPressed;
setFlagMode(String(flagMode) === "true");
addEventListener("popstate", () => setFlagMode(find("#flag-mode").ariaPressed === "true"));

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

onChange(() => {
  const { playing, over, covered } = shownGame(); // daily.js may just have covered it
  const canAct = {
    pause: playing,
    replay: playing || over,
    "review-game": over,
    "share-game": over,
  };
  for (const [id, can] of Object.entries(canAct)) {
    find(`#${id}`).toggleAttribute("disabled", covered || !can);
  }
});
