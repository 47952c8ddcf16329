// Flag mode, the pause, the odds, the menu, and which buttons can act.
// The other buttons need no script.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { onChange, shownGame } from "../game/shown.js";
import { isPaused, tellClock } from "../game/timer.js";
import { find, listen, on } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { Store } from "../lib/storage.js";
import { objectOf } from "../lib/versioned.js";
import { onTurn } from "../sync/delivery.js";
import { canUndoNewGame } from "./take-back.js";

const NOT_WHILE_PAUSED = ["hint", "odds", "undo"];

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

on("click", "[data-tool=pause], #resume", () => {
  if (isPaused()) say("");
  tellClock({ type: "toggled" });
  if (isPaused()) find("#resume").focus({ preventScroll: true });
  else moveCursor(cursorCell());
});

onTurn("asked", (turn, event) => {
  if (turn.route === "odds" && shownGame().showsOdds) turn.route = "hide-odds";
  if (!isPaused() || !NOT_WHILE_PAUSED.includes(turn.route)) return;
  event.preventDefault();
  say(text("paused"));
});

on("click", "#menu:popover-open :is(a, button)", () => find("#menu").hidePopover());

function showTools() {
  const { tools, covered, showsOdds } = shownGame(); // daily.js may just have covered it
  const usable = [...tools, ...(canUndoNewGame() ? ["undo"] : [])];
  const canAct = (/** @type {string} */ name) =>
    !covered && usable.includes(name) && !(isPaused() && NOT_WHILE_PAUSED.includes(name));
  for (const button of document.querySelectorAll("[data-tool]")) {
    const name = String(button.getAttribute("data-tool"));
    // Idle, and not disabled: a key that is pressed before the last move's answer must still act.
    button.toggleAttribute("data-idle", !canAct(name));
    if (!canAct(name) && button === document.activeElement) moveCursor(cursorCell());
    if (name === "pause") setPressed(button, isPaused());
  }
  setPressed(find("#odds"), showsOdds);
}

/** @type {(button: Element, isPressed: boolean) => void} Most moves change nothing here. */
function setPressed(button, isPressed) {
  if (button.ariaPressed !== String(isPressed)) button.ariaPressed = String(isPressed);
}

onChange(showTools);
listen("clock:toggled", showTools);
