// Flag mode, in which a plain click or tap flags.
import { isFlagMode } from "../board/play.js";
import { find, on, setPressed } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { Store } from "../storage/store.js";
import { objectOf } from "../storage/versioned.js";

/** @type {Store<{flagMode?: true}>} */
const store = new Store("controls", {}, objectOf(Boolean));

/** @param {boolean} isOn */
function setFlagMode(isOn) {
  setPressed(find("#flag-mode"), isOn);
  find("#messages").toggleAttribute("data-flag-mode", isOn); // a lesson words its help to suit
  history.replaceState({ flagMode: String(isOn) }, "");
}

on("click", "#flag-mode", (_, event) => {
  event.preventDefault();
  setFlagMode(!isFlagMode());
  store.write(isFlagMode() ? { flagMode: true } : {});
});

/** A reloaded tab keeps its own mode. A new one resumes the game, and so takes the last mode used. */
export function startFlagMode() {
  setFlagMode(String(history.state?.flagMode ?? store.read().flagMode ?? isFlagMode()) === "true");
}

listen("player:switched", () => setFlagMode(Boolean(store.read().flagMode)));
addEventListener("popstate", () => setFlagMode(isFlagMode()));
