// What sharing needs beyond its markup: the clipboard, and downloads.
import { dailyResults, filedGame } from "../history/history.js";
import { find, on } from "../lib/dom.js";
import { seconds, text } from "../lib/messages.js";
import { copy, copyWithFeedback, download } from "../lib/output.js";
import { htmxPost } from "../sync/protocol.js";
import { shownGame } from "../sync/shown.js";
import { send } from "../sync/transport.js";

/** The filed game may be of an earlier ending: a mine that was undone, or another attempt at the daily. */
function score() {
  const { id, day, status, practice, ms } = shownGame();
  const filed = day && !practice ? dailyResults([day])[0] : filedGame(id);
  const { result, lostOnce } = find("#outcome").dataset;
  const counted = filed ?? (practice ? undefined : { result, ms });
  const isOfThisEnding = !filed || (filed.id === id && lostOnce === "false");
  const lines = [
    find("#score-board").textContent,
    counted
      ? text(`score.${counted.result}`, { time: seconds(counted.ms) })
      : text(`score.practice.${status}`, { time: seconds(ms) }),
    isOfThisEnding && find("#score-figures").textContent,
    find("#score-link").textContent,
  ];
  return lines.filter(Boolean).join("\n");
}

on("click", "#copy-score", (button) => copyWithFeedback(button, score(), text("copy.scoreDone")));

on("click", "[data-copies]", async (button) => {
  const copied = await copy(find(`#${button.dataset.copies}`, HTMLInputElement).value, button);
  find("#copy-result").textContent = text(copied ? "copy.done" : "copy.refused");
});

// The link would need the server and its cookie. A post works offline too.
on("click", "#share a[download]", async (link, event) => {
  event.preventDefault();
  const { href, download: name } = /** @type {HTMLAnchorElement} */ (link);
  const answer = await send(href, htmxPost({ saved: String(link.dataset.saved) }));
  if (answer.ok) download(name, await answer.blob());
});
