// Showing who is playing: a button for each player, and their name wherever a sentence needs it.
import { copyOf, find, html, replaceIfChanged, setPressed } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { initialOf } from "../storage/names.js";
import { chosenPlayerId, currentPlayer, players } from "../storage/players.js";

/** @import {Player} from "../storage/players.js" */

/** @type {(avatar: HTMLElement, player: {name: string, colour?: string}) => void} */
export function paintAvatar(avatar, { name, colour = "" }) {
  Object.assign(avatar.dataset, { initial: initialOf(name), colour });
}

/** @param {Player} player */
export function playerButton(player) {
  const button = find("button", HTMLElement, copyOf("#player-template"));
  paintAvatar(find(".avatar", HTMLElement, button), player);
  find("bdi", HTMLElement, button).textContent = button.title = player.name;
  button.dataset.switchesTo = player.id;
  setPressed(button, player.id === chosenPlayerId());
  return button;
}

function showSwitchers() {
  for (const button of document.querySelectorAll("[data-switches-to]")) {
    setPressed(button, button.getAttribute("data-switches-to") === chosenPlayerId());
  }
  replaceIfChanged(find(".switcher"), players().map(playerButton));
}

export function drawPlayers() {
  const player = currentPlayer();
  html.dataset.players = ["none", "one"][players().length] ?? "several";
  for (const element of document.querySelectorAll("[data-about-player]")) {
    const message = String(element.getAttribute("data-about-player"));
    element.textContent = player ? text(message, { name: player.name }) : "";
  }
  for (const avatar of document.querySelectorAll(":is(#open-menu, #playing-as) .avatar")) {
    if (player) paintAvatar(/** @type {HTMLElement} */ (avatar), player);
  }
  showSwitchers();
}

listen("players:changed", drawPlayers);
listen("player:switched", drawPlayers);
listen("screen:opened", drawPlayers);
