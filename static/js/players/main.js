// Going from one player to another. It waits for the queue, so each move stays its own player's.
// Every tab follows, and until it has, it goes on filing results under the player whom it shows.
import { isPaused, stopTiming, tellClock } from "../clock/timer.js";
import { setPlayerKnown, uncoverDaily } from "../daily/cover.js";
import { closeDialogs } from "../lib/dialogs.js";
import { find, on } from "../lib/dom.js";
import { emit, listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import {
  choosePlayer,
  chosenPlayerId,
  currentPlayer,
  playerIds,
  players,
} from "../storage/players.js";
import { clearStorage, currentPlayerId, usePlayer } from "../storage/store.js";
import { afterTurns, enqueue, hideGame, isGameHidden, redraw } from "../sync/main.js";
import { shownGame } from "../sync/shown.js";
import { drawPlayers } from "./switcher.js";

const isRemoved = () => !playerIds().includes(currentPlayerId());

export function startPlayers() {
  usePlayer(chosenPlayerId());
  drawPlayers();
}

function followChoice() {
  if (chosenPlayerId() === currentPlayerId()) return;
  hideGame();
  putGameAside();
  afterTurns(switchPlayer);
}

function putGameAside() {
  if (isRemoved()) stopTiming();
  else if (shownGame().playing && !isPaused()) tellClock({ type: "toggled" });
  // A link's dialog asks who is reading, and a removal is part of tidying the list.
  closeDialogs({ except: isRemoved() ? "#report, #players" : "#report" });
}

function switchPlayer() {
  // The choice may have come back to this player while the last turns were under way.
  if (chosenPlayerId() === currentPlayerId()) return;
  const wasRemoved = isRemoved();
  putGameAside(); // again, since those turns may have started a game
  stopTiming();
  // They may also have stored something for a removed player. An empty list proves no removal,
  // though: it may only be unreadable.
  if (wasRemoved && players().length) clearStorage(currentPlayerId());
  usePlayer(chosenPlayerId());
  emit("player:switched");
  emit("settings:changed");
  // After a removal nobody has said who they are, so nobody's daily may come on show.
  if (wasRemoved) enqueue({ route: "resume", slot: "game" });
  else redraw();
  afterTurns(announcePlayer);
}

function announcePlayer() {
  const name = currentPlayer()?.name;
  if (name) find("#announcer").textContent = text("players.switched", { name });
}

listen("players:changed", followChoice);
listen("game:shown", followChoice); // a tab that the browser had frozen may have missed the news
// A page that comes back from the browser's cache has heard no `storage` event.
addEventListener("pageshow", ({ persisted }) => persisted && emit("players:changed"));

on("click", "[data-switches-to]", ({ dataset }) => {
  const id = String(dataset.switchesTo);
  setPlayerKnown();
  if (id !== chosenPlayerId()) choosePlayer(id);
  else if (isGameHidden())
    redraw(); // the server may have failed to draw their game
  else uncoverDaily();
});
