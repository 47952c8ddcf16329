// The settings that change what the counter and the clock show.
import { onChange, shownGame } from "../game/shown.js";
import { find, listen } from "../lib/dom.js";
import { settings } from "../lib/settings.js";

function showGauges() {
  const { minesLeft, hideClock } = settings();
  const { flags, over } = shownGame();
  find("#flags").toggleAttribute("hidden", minesLeft);
  find("#mines").toggleAttribute("hidden", !minesLeft);
  if (minesLeft)
    find("#mines-left").textContent = `${Number(find("#board").dataset.mines) - flags}`;
  find("#clock").toggleAttribute("data-idle", hideClock && !over);
}

onChange(showGauges);
listen("settings:changed", showGauges);
