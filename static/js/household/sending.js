// The link to the player's own daily result: under Share, and as the last line of Copy score.
import { dailyResults } from "../history/history.js";
import { find, on, ROOT } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { copy } from "../lib/output.js";
import { faultInName, LONGEST_NAME, tidyName } from "../storage/names.js";
import { hasGame, shownGame } from "../sync/shown.js";
import { writeFragment } from "./fragment.js";
import { ownName, rememberOwnName } from "./results.js";

const typedName = () => tidyName(find("#share-name", HTMLInputElement).value);

/** @type {(day: string, name: string) => string} Of the attempt that counted, and not of practice. */
function linkFor(day, name) {
  const [counted] = dailyResults([day]);
  if (!counted || faultInName(name)) return "";
  const { result, ms } = counted;
  const fragment = writeFragment({ name, day, result, ms: result === "lost" ? 0 : ms });
  // Not the daily's page, which may be showing the mines of whoever used that device last.
  return location.origin + ROOT + fragment;
}

function showLink() {
  const day = String(find("#share-result").dataset.day);
  find("#result-link", HTMLInputElement).value = linkFor(day, typedName());
  find("#share-name-error").textContent = "";
}

function showSection() {
  const section = document.querySelector("#share-result");
  if (!(section instanceof HTMLElement)) return;
  section.hidden = !dailyResults([String(section.dataset.day)]).length;
  find("#share-name", HTMLInputElement).value = ownName();
  showLink();
}

function showInScore() {
  if (!hasGame()) return;
  const { day, over, practice } = shownGame();
  if (day && over && !practice) find("#score-link").textContent = linkFor(day, ownName());
}

on("input", "#share-name", showLink);
on("change", "#share-name", () => {
  if (!faultInName(typedName())) rememberOwnName(typedName());
  showInScore();
});
on("click", "#copy-result-link", async (button) => {
  const fault = faultInName(typedName());
  if (fault) {
    find("#share-name-error").textContent = text(fault, { limit: LONGEST_NAME });
    return find("#share-name").focus();
  }
  const copied = await copy(find("#result-link", HTMLInputElement).value, button);
  find("#copy-result").textContent = text(copied ? "copy.done" : "copy.refused");
});

listen("share:drawn", showSection);
listen("players:changed", showInScore);
listen("game:shown", showInScore);
showSection();
showInScore();
