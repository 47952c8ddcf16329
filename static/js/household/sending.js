// Share, for a daily: one press sends the day's results, or else copies them.
import { openDialog } from "../lib/dialogs.js";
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

/** Most phones have one, but none on plain HTTP. */
const HAS_SHEET = "share" in navigator;

const form = () => find("#share-result");
const nameField = () => find("#share-name", HTMLInputElement);

/** @param {string} day Not to the daily's page, which may show the mines of that device's last player. */
function linkTo(day) {
  const reports = ownName() ? finishersOf(day) : [];
  return reports.length ? location.origin + ROOT + writeFragment(reports) : "";
}

/** Someone who plays alone has no name until they type one here. */
function drawMessage() {
  const day = String(form().dataset.day);
  const message = { text: ownName() && chatMessage(finishersOf(day)), url: linkTo(day) };
  find("#share-message").hidden = !message.url;
  find("#share-text").textContent = message.text;
  find("#result-link", HTMLInputElement).value = message.url;
  return message;
}

async function send() {
  const message = drawMessage();
  // A sheet that is dismissed leaves the dialog, with the link and the board.
  if (HAS_SHEET) {
    const dialog = find("#share", HTMLDialogElement);
    return navigator.share(message).then(
      () => dialog.close(),
      () => {},
    );
  }
  const copied = await copy(`${message.text}\n${message.url}`, find("#send-result"));
  find("#result-copied").textContent = text(copied ? "copy.resultDone" : "copy.refused");
}

/** It says whether the name in the field will do. */
function takeName() {
  const name = tidyName(nameField().value);
  const fault = faultInName(name);
  find("#share-name-error").textContent = fault ? text(fault, { limit: LONGEST_NAME }) : "";
  if (!fault) rememberOwnName(name);
  return !fault;
}

/** The last line of Copy score. */
function drawScoreLink() {
  if (!hasGame()) return;
  const { day, over, practice } = shownGame();
  if (day && over && !practice) find("#score-link").textContent = linkTo(day);
}

on("click", "[data-shares-day]", ({ dataset: { sharesDay } }) => {
  form().hidden = !sharesDay;
  for (const part of ["#share-name-error", "#result-copied", "#share-body"]) {
    find(part).replaceChildren();
  }
  if (!sharesDay) return;
  form().dataset.day = sharesDay;
  find("#share-as").hidden = Boolean(currentPlayer());
  find("#send-result").textContent = text(HAS_SHEET ? "share.send" : "share.copy");
  nameField().value = ownName();
  drawMessage();
  openDialog("share");
  find(ownName() ? "#send-result" : "#share-name").focus();
  if (ownName()) send();
});
on("input", "#share-name", () => {
  if (!nameField().value || !takeName()) return;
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
