// Going from one player to another. It waits for the queue, so each move stays its own player's.
// Every tab follows, and until it has, it goes on filing results under the player whom it shows.
import { isPaused, stopTiming, tellClock } from "../clock/timer.js";
import { isOnDaily, setPlayerKnown, uncoverDaily } from "../daily/cover.js";
import { closeDialogs } from "../lib/dialogs.js";
import { find, on, ROOT } from "../lib/dom.js";
import { emit, listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { leadBackTo, openScreen, refreshScreen } from "../screens/navigation.js";
import {
  choosePlayer,
  chosenPlayerId,
  currentPlayer,
  playerIds,
  players,
} from "../storage/players.js";
import { clearStorage, currentPlayerId, usePlayer } from "../storage/store.js";
import { afterTurns, enqueue, hideScreen, isScreenHidden } from "../sync/main.js";
import { isStale, onRecordChange, recordOf } from "../sync/record.js";
import { hasGame, shownGame } from "../sync/shown.js";
import { drawPlayers } from "./switcher.js";

const isRemoved = () => !playerIds().includes(currentPlayerId());
const shownSlot = () => (hasGame() ? shownGame().slot : undefined);

export function startPlayers() {
  usePlayer(chosenPlayerId());
  drawPlayers();
}

function followChoice() {
  if (chosenPlayerId() === currentPlayerId()) return;
  hideScreen();
  putGameAside();
  afterTurns(switchPlayer);
}

function putGameAside() {
  if (isRemoved()) stopTiming();
  else if (shownSlot() && shownGame().playing && !isPaused()) tellClock({ type: "toggled" });
  closeDialogs();
}

async function switchPlayer() {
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
  if (wasRemoved) {
    setPlayerKnown(false);
    leadBackTo("game");
  }
  await (wasRemoved && isOnDaily() ? openScreen(ROOT) : drawForPlayer());
  afterTurns(announcePlayer);
}

/** On a game's screen only the game changes. Any other is drawn again, and an exercise begins afresh. */
function drawForPlayer() {
  if (shownSlot()) return enqueue({ route: "resume" });
  return refreshScreen();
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
  if (isOnDaily()) setPlayerKnown();
  if (id !== chosenPlayerId()) choosePlayer(id);
  else if (isScreenHidden())
    drawForPlayer(); // the server may have failed to draw their game
  else uncoverDaily();
});

// Another tab has cleared the game that this one shows. Its clock would be stored again.
onRecordChange(() => {
  if (!hasGame() || recordOf(shownSlot())?.saved || !isStale(shownGame())) return;
  stopTiming();
  enqueue({ route: "resume" });
});
