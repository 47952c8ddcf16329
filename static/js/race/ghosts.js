// Ghosts: a bar for each known result, which runs at that player's pace beside the board. A timer
// moves them, so that a click has no part in it.
import { elapsedMs } from "../clock/timer.js";
import { sharesOf } from "../history/pace.js";
import { finishersOf } from "../household/results.js";
import { shownName } from "../household/words.js";
import { copyOf, fill, find, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { text } from "../lib/messages.js";
import { COLOURS } from "../storage/names.js";
import { currentPlayer } from "../storage/players.js";
import { changeSettings, settings } from "../storage/settings.js";
import { currentPlayerId } from "../storage/store.js";
import { shownGame } from "../sync/shown.js";
import { shareAt } from "./leads.js";

/** @typedef {import("./leads.js").Run & {name: string, colour?: string, result: string}} Ghost */

const TICK_MS = 200;

/** @type {{lane: HTMLElement, ghost?: Ghost}[]} The player's own lane has no ghost. */
let lanes = [];

/** @type {(day: string) => Ghost[]} Only a daily has a day. With no pace, one runs evenly. */
function ghostsOf(day) {
  const rivals = day ? finishersOf(day).filter(({ id }) => id !== currentPlayerId()) : [];
  const { opening, toBeatMs } = find("#stage").dataset;
  const steady = (/** @type {string} */ result) => [
    Number(opening),
    result === "lost" ? Number(opening) : 1,
  ];
  const toBeat = { name: text("ghosts.toBeat"), result: "won", ms: Number(toBeatMs), pace: "" };
  return [...(toBeat.ms ? [toBeat] : []), ...rivals].map((rival) => ({
    ...rival,
    name: shownName(rival),
    shares: rival.pace ? sharesOf(rival.pace) : steady(rival.result),
  }));
}

function drawGhosts() {
  const section = document.getElementById("ghosts");
  if (!section) return;
  const { day, over, covered } = shownGame();
  const { ghosts: areWanted, hideClock } = settings();
  const ghosts = over || covered || hideClock ? [] : ghostsOf(day);
  section.hidden = !ghosts.length;
  find("#toggle-ghosts").textContent = text(areWanted ? "ghosts.hide" : "ghosts.show");
  const colour = currentPlayer()?.colour ?? COLOURS[0];
  const own = { lane: laneOf({ name: text("household.you"), colour }) };
  const others = ghosts.map((ghost) => ({ lane: laneOf(ghost), ghost }));
  for (const { lane, ghost } of others) lane.dataset.ghost = ghost.name;
  lanes = areWanted && ghosts.length ? [own, ...others] : [];
  find("#lanes").replaceChildren(...lanes.map(({ lane }) => lane));
  find("#lanes").style.setProperty("--opening", String(find("#stage").dataset.opening));
  find("#lanes").toggleAttribute("data-many", lanes.length > 6);
  moveGhosts();
}

/** @param {{name: string, colour?: string}} racer */
function laneOf({ name, colour = "grey" }) {
  const lane = find(".lane", HTMLElement, copyOf("#lane-template"));
  fill(lane, { name });
  lane.setAttribute("aria-label", name);
  lane.dataset.colour = colour;
  return lane;
}

function ownShare() {
  const { width, height, mines } = find("#board").dataset;
  const open = find("#board").querySelectorAll("[data-state=open]").length;
  return open / (Number(width) * Number(height) - Number(mines));
}

function moveGhosts() {
  if (!lanes[0]?.lane.isConnected) return;
  const ms = elapsedMs();
  for (const { lane, ghost } of lanes) {
    const progress = (ghost ? shareAt(ghost, ms) : ownShare()).toFixed(3);
    if (ghost && ms >= ghost.ms) lane.dataset.end ??= ghost.result;
    if (lane.dataset.progress === progress) continue;
    lane.dataset.progress = progress;
    lane.style.setProperty("--progress", progress);
    lane.setAttribute("aria-valuenow", String(Math.floor(100 * Number(progress))));
  }
}

on("click", "#toggle-ghosts", () => changeSettings({ ghosts: !settings().ghosts }));

listen("game:shown", () => {
  const section = document.getElementById("ghosts");
  const { id, over, covered } = shownGame();
  const race = `${id} ${over} ${covered}`;
  if (!section || section.dataset.race === race) return;
  section.dataset.race = race;
  drawGhosts();
});
listen("settings:changed", drawGhosts);
listen("reports:changed", drawGhosts);
setInterval(moveGhosts, TICK_MS);
drawGhosts();
