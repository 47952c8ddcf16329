// The Players screen: adding, renaming and removing them.
import { openDialog } from "../lib/dialogs.js";
import { copyOf, find, on, showOnly } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { faultInName, LONGEST_NAME, tidyName } from "../storage/names.js";
import {
  addPlayer,
  changePlayer,
  MOST_PLAYERS,
  playerNamed,
  players,
  removePlayer,
  unusedColour,
} from "../storage/players.js";
import { clearEveryone } from "./clearing.js";
import { playerButton } from "./switcher.js";

/** @import {Player} from "../storage/players.js" */

const nameField = () => find("#player-name", HTMLInputElement);
const colours = () =>
  /** @type {RadioNodeList} */ (find("#player-form", HTMLFormElement).elements.namedItem("colour"));

/** @type {Player | undefined} */
let edited;
/** @type {Player | undefined} */
let leaving;

function showList() {
  find("#first-player").hidden = players().length > 0;
  find("#roster").replaceChildren(...players().map(row));
}

/** @param {Player} player */
function row(player) {
  const item = find("li", HTMLElement, copyOf("#roster-template"));
  const [rename, remove] = item.querySelectorAll("button");
  rename.value = remove.value = player.id;
  rename.setAttribute("aria-label", text("players.rename", { name: player.name }));
  remove.setAttribute("aria-label", text("players.remove", { name: player.name }));
  item.prepend(playerButton(player));
  return item;
}

/** @param {Player} [player] Without one, the form adds a player. */
function showForm(player) {
  edited = player;
  nameField().value = player?.name ?? "";
  colours().value = player?.colour ?? unusedColour();
  find("#name-limit").textContent = text("name.limit", { limit: LONGEST_NAME });
  showOnly("data-mode", player ? "edit" : "add");
  showError("");
}

/** @param {string} sentence */
function showError(sentence) {
  find("#name-error").textContent = sentence;
  if (sentence) nameField().setAttribute("aria-invalid", "true");
  else nameField().removeAttribute("aria-invalid");
}

/** @param {string} name */
function refusalOf(name) {
  const fault = faultInName(name);
  if (fault) return text(fault, { limit: LONGEST_NAME });
  if (![undefined, edited?.id].includes(playerNamed(name)?.id)) return text("name.taken");
  const isFull = !edited && players().length >= MOST_PLAYERS;
  return isFull ? text("players.tooMany", { limit: MOST_PLAYERS }) : "";
}

/** @param {HTMLElement} button */
const playerOf = (button) => players().find(({ id }) => id === button.getAttribute("value"));

on("submit", "#player-form", (_form, event) => {
  event.preventDefault();
  const [name, colour] = [tidyName(nameField().value), colours().value];
  nameField().focus();
  if (refusalOf(name)) return showError(refusalOf(name));
  if (edited) changePlayer({ id: edited.id, name, colour });
  else addPlayer(name, colour);
  find("#announcer").textContent = edited ? name : text("players.added", { name });
  showForm();
});
on("input", "#player-name", () => showError(""));

on("click", "[data-renames]", (button) => {
  showForm(playerOf(button));
  nameField().focus();
  nameField().select();
});
on("click", "#stop-editing", () => {
  showForm();
  nameField().focus();
});

on("click", "[data-removes]", (button) => {
  leaving = playerOf(button);
  if (!leaving) return;
  find("#removal-question").textContent = text("players.removal", { name: leaving.name });
  find("#removal-confirm").textContent = text("players.remove", { name: leaving.name });
  openDialog("removal");
});
on("click", "#removal-confirm", () => {
  find("#removal", HTMLDialogElement).close();
  if (!leaving) return;
  // With the last player goes all that the game has stored.
  if (players().length > 1) removePlayer(leaving.id);
  else clearEveryone();
  find("#announcer").textContent = text("players.removed", { name: leaving.name });
  showForm();
  find("h1").focus();
});

/** @param {AbortSignal} signal */
export function open(signal) {
  showList();
  showForm();
  listen("players:changed", showList, signal);
  find("#player-form").addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !edited) return;
    event.preventDefault(); // it cancels the change, and does not leave the screen
    showForm();
  });
}
