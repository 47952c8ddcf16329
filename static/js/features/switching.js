// Going from one player to another. It is a turn, so each move before it stays its own player's.
// Every tab follows, and until it has, it goes on filing results under the player whom it shows.
import { onChange, shownGame } from "../game/shown.js";
import { abandon, isPaused, tellClock } from "../game/timer.js";
import { closeDialogs } from "../lib/dialogs.js";
import { emit, find, html, listen, on } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { choosePlayer, chosenPlayerId, currentPlayer, playerIds, players } from "../lib/players.js";
import { clearStorageOf, currentPlayerId, usePlayer } from "../lib/storage.js";
import { catchUp } from "../sync/catch-up.js";
import { claimCookies } from "../sync/copies.js";
import { onTurn } from "../sync/delivery.js";
import { notePlayerKnown, uncoverDaily } from "./daily-cover.js";
import { resume } from "./slots.js";

let isQueued = false;
/** The tab in which the player acted sees to the cookies, so that two tabs do not race for them. */
let isActedHere = false;

const isSwitching = () => "switching" in html.dataset;
const isRemoved = () => !playerIds().includes(currentPlayerId());

function follow() {
  if (isQueued || chosenPlayerId() === currentPlayerId()) return;
  html.dataset.switching = "";
  say("");
  putAside();
  // After a removal nobody has said who they are, so nobody's daily may come on show.
  resume({ switchesPlayer: true, ...(isRemoved() && { slot: "game", values: {} }) });
}

function putAside() {
  if (isRemoved()) abandon();
  else if (shownGame().playing && !isPaused()) tellClock({ type: "toggled" });
  // A link's dialog asks who is reading, and a removal is part of tidying the list.
  closeDialogs({ except: isRemoved() ? "#report, #players" : "#report" });
}

onTurn("sending", ({ switchesPlayer }) => {
  if (!switchesPlayer) return;
  putAside(); // again, since the turns before this one may have taken a while
  abandon();
  // Those turns may also have stored something for a removed player. An empty list proves no
  // removal, though: it may only be unreadable.
  if (isRemoved() && players().length) clearStorageOf(currentPlayerId());
  usePlayer(chosenPlayerId());
  emit("player:switched");
});

onTurn("accepted", ({ switchesPlayer }) => {
  if (!switchesPlayer) return;
  const name = currentPlayer()?.name;
  if (name) find("#announcer").textContent = text("players.switched", { name });
  if (!isActedHere) return;
  isActedHere = false;
  claimCookies();
  catchUp();
});

// The board is out of sight, but a key could still aim a move at it.
onTurn("asked", ({ gameId }, event) => gameId && isSwitching() && event.preventDefault());

onChange(() => {
  if (isSwitching() && chosenPlayerId() === currentPlayerId()) delete html.dataset.switching;
});

listen("queue:changed", (/** @type {import("../sync/queue.js").Turn[]} */ turns) => {
  isQueued = turns.some(({ switchesPlayer }) => switchesPlayer);
  // A stale answer drops every turn that waits, and the choice may have changed meanwhile.
  if (!turns.length) follow();
});
listen("players:changed", follow);
// A page that comes back from the browser's cache has heard no `storage` event.
addEventListener("pageshow", ({ persisted }) => persisted && emit("players:changed"));

// Player A asks for the review of their daily, and B switches in before it comes.
listen("htmx:config:request", ({ ctx }) => (ctx.playerId = currentPlayerId()));
listen("htmx:after:request", ({ ctx }, event) => {
  if (ctx.playerId !== chosenPlayerId()) event.preventDefault();
});

listen("player:removing", (id) => (isActedHere ||= id === currentPlayerId()));

on("click", "[data-switches-to]", ({ dataset }) => {
  const id = String(dataset.switchesTo);
  notePlayerKnown();
  if (id !== chosenPlayerId()) {
    isActedHere = true;
    choosePlayer(id);
  } else if (!isSwitching()) {
    uncoverDaily();
  } else if (!isQueued) {
    resume({ switchesPlayer: true }); // the server failed the last time
  }
});
