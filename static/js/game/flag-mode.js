// Flag mode, in which a plain click or tap flags.
import { isFlagMode } from "../board/play.js";
import { find, isPressed, on, setPressed } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { setTabState, tabState } from "../screens/state.js";
import { Store } from "../storage/store.js";
import { objectOf } from "../storage/versioned.js";
import { hasGame } from "../sync/shown.js";

/** @type {Store<{flagMode?: true}>} */
const store = new Store("controls", {}, objectOf(Boolean));

/** @param {boolean} isOn */
function setFlagMode(isOn) {
  setPressed(find("#flag-mode"), isOn);
  find("#messages").toggleAttribute("data-flag-mode", isOn); // a lesson words its help to suit
  setTabState({ isFlagMode: isOn });
}

on("click", "#flag-mode", (_, event) => {
  event.preventDefault();
  setFlagMode(!isFlagMode());
  store.write(isFlagMode() ? { flagMode: true } : {});
});

/** A reloaded tab keeps its own mode. A new one resumes the game, and so takes the last mode used. */
export function startFlagMode() {
  setFlagMode(tabState().isFlagMode ?? store.read().flagMode ?? isPressed(find("#flag-mode")));
}

listen("player:switched", () => {
  setTabState({ isFlagMode: Boolean(store.read().flagMode) });
  if (hasGame()) startFlagMode();
});
