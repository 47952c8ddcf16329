// Share, for a daily: one press sends the day's results, or else copies them.
import { hasResult } from "../history/history.js";
import { closeDialogs, openDialog } from "../lib/dialogs.js";
import { find, on, ROOT } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { copy } from "../lib/output.js";
import { faultInName, LONGEST_NAME, tidyName } from "../storage/names.js";
import { currentPlayer } from "../storage/players.js";
import { hasGame, shownGame } from "../sync/shown.js";
import { writeFragment } from "./fragment.js";
import { finishersOf, ownName, rememberOwnName } from "./results.js";
import { chatMessage } from "./words.js";

const form = () => find("#share-result");
const nameField = () => find("#share-name", HTMLInputElement);

/** @param {string} day There is none until the player has both a result and a name. */
function messageFor(day) {
  if (!hasResult(day) || !ownName()) return { text: "", url: "" };
  const reports = finishersOf(day);
  // Not to the daily's page, which may show the mines of that device's last player.
  return { text: chatMessage(reports), url: location.origin + ROOT + writeFragment(reports) };
}

function drawMessage() {
  const message = messageFor(String(form().dataset.day));
  find("#share-message").hidden = !message.url;
  find("#share-text").textContent = message.text;
  find("#result-link", HTMLInputElement).value = message.url;
  return message;
}

async function send() {
  const message = drawMessage();
  try {
    await navigator.share(message);
    closeDialogs();
  } catch (error) {
    // A sheet that is dismissed leaves the dialog. Plain HTTP has no sheet, and a frame refuses it.
    if (error instanceof DOMException && error.name === "AbortError") return;
    const copied = await copy(`${message.text}\n${message.url}`, find("#send-result"));
    find("#result-copied").textContent = text(copied ? "copy.resultDone" : "copy.refused");
  }
}

/** Someone who plays alone has no name until they type one here. It says whether that will do. */
function takeName() {
  const name = tidyName(nameField().value);
  const fault = faultInName(name);
  find("#share-name-error").textContent = fault ? text(fault, { limit: LONGEST_NAME }) : "";
  rememberOwnName(fault ? "" : name);
  return !fault;
}

/** The last line of Copy score. */
function drawScoreLink() {
  if (!hasGame()) return;
  const { day, over, practice } = shownGame();
  if (day && over && !practice) find("#score-link").textContent = messageFor(day).url;
}

on("click", "[data-shares-day]", ({ dataset: { sharesDay = "" } }) => {
  for (const part of ["#share-name-error", "#result-copied", "#share-body"]) {
    find(part).replaceChildren();
  }
  form().hidden = !hasResult(sharesDay);
  if (sharesDay) openDialog("share"); // any other game's opens with the server's answer
  if (form().hidden) return;
  form().dataset.day = sharesDay;
  find("#share-as").hidden = Boolean(currentPlayer());
  const hasSheet = "share" in navigator;
  find("#send-result").textContent = text(hasSheet ? "share.send" : "share.copy");
  nameField().value = ownName();
  find(ownName() ? "#send-result" : "#share-name").focus();
  if (drawMessage().url) send();
});
on("input", "#share-name", () => {
  takeName();
  drawMessage();
  drawScoreLink();
});
on("submit", "#share-result", (_form, event) => {
  event.preventDefault();
  if (takeName()) send();
  else nameField().focus();
});

listen("players:changed", drawScoreLink);
listen("game:shown", drawScoreLink);
drawScoreLink();
