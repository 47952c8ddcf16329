// What sharing needs beyond its markup: the clipboard, and downloads.
import { shownGame } from "../game/shown.js";
import { find, on } from "../lib/dom.js";
import { say, seconds, text } from "../lib/messages.js";
import { copy, download } from "../lib/output.js";
import { dailyResults, recordedGame } from "../records/history.js";
import { send } from "../sync/transport.js";

const COPIED_SHOWN_MS = 2000;

/** The record may be of an earlier ending: a mine that was undone, or another attempt at the daily. */
function score() {
  const { id, day, status, practice, ms } = shownGame();
  const record = day && !practice ? dailyResults([day])[0] : recordedGame(id);
  const isOfThisEnding = record?.id === id && find("#outcome").dataset.lostOnce === "false";
  const lines = [
    find("#score-board").textContent,
    record
      ? text(`score.${record.result}`, { time: seconds(record.ms) })
      : text(`score.practice.${status}`, { time: seconds(ms) }),
    (!record || isOfThisEnding) && find("#score-figures").textContent,
    find("#score-link").textContent,
  ];
  return lines.filter(Boolean).join("\n");
}

on("click", "#copy-score", async (button) => {
  const copied = await copy(score(), button);
  find("#announcer").textContent = copied ? text("copy.scoreDone") : "";
  button.toggleAttribute("data-done", copied);
  setTimeout(() => button.removeAttribute("data-done"), COPIED_SHOWN_MS);
  if (!copied) say(text("copy.refused"));
});

on("click", "[data-copies]", async (button) => {
  const copied = await copy(find(`#${button.dataset.copies}`, HTMLInputElement).value, button);
  find("#copy-result").textContent = text(copied ? "copy.done" : "copy.refused");
});

// The link would need the server and its cookie. A post works offline too.
on("click", "#share a[download]", async (link, event) => {
  event.preventDefault();
  const { href, download: name } = /** @type {HTMLAnchorElement} */ (link);
  const body = new URLSearchParams({ saved: String(link.dataset.saved), device: "on" });
  const answer = await send(href, { method: "POST", body });
  if (answer.ok) download(name, await answer.blob());
});
