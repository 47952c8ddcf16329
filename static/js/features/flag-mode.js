// Flag mode, in which a plain click or tap flags.
import { isFlagMode } from "../board/play.js";
import { find, listen, on, setPressed } from "../lib/dom.js";
import { Store } from "../lib/storage.js";
import { objectOf } from "../lib/versioned.js";

/** @type {Store<{flagMode?: true}>} */
const store = new Store("controls", { version: 1, empty: {}, isValid: objectOf(Boolean) });

/** @param {boolean} isOn */
function setFlagMode(isOn) {
  setPressed(find("#flag-mode"), isOn);
  find("#notes").toggleAttribute("data-flag-mode", isOn); // a lesson words its help to suit
  history.replaceState({ flagMode: String(isOn) }, "");
}

on("click", "#flag-mode", (_, event) => {
  event.preventDefault();
  setFlagMode(!isFlagMode());
  store.write(isFlagMode() ? { flagMode: true } : {});
});
// A reloaded tab keeps its own mode. A new one resumes the game, and so takes the last mode used.
setFlagMode(String(history.state?.flagMode ?? store.read().flagMode ?? isFlagMode()) === "true");
listen("player:switched", () => setFlagMode(Boolean(store.read().flagMode)));
addEventListener("popstate", () => setFlagMode(isFlagMode()));
