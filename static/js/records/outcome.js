// The end of a game: record it, and add to the server's panel what only the browser knows.
import { find, sayToo } from "../dom.js";
import { shownGame } from "../game.js";
import { today } from "./days.js";
import { countedGames, record } from "./history.js";
import { dailyStreaks, fastest, seconds } from "./totals.js";

/** @import {Game} from "../game.js" */

/**
 * @param {Game} game
 * @param {string} category
 * @param {boolean} lostOnce
 */
function standing(game, category, lostOnce) {
  if (game.practice) return "Practice: your statistics are unchanged.";
  const games = countedGames().filter((other) => other.category === category);
  const index = games.findIndex(({ id }) => id === game.id);
  if (index === -1) return "Not counted: an earlier attempt at this daily is your result.";
  if (game.status === "lost" && !lostOnce) return "Counted as a loss.";
  if (games[index].result === "lost") return "A loss stays a loss: this game counts once, as lost.";
  if (game.assisted) return "Counted as a win. It was assisted, so its time sets no record.";
  const [best] = fastest(games.slice(0, index));
  if (!best) return "New best time!";
  const gap = best.ms - game.ms;
  return gap > 0
    ? `New best time, by ${seconds(gap)}!`
    : `Counted as a win. Your record is ${seconds(best.ms)}.`;
}

/**
 * @param {Game} game
 * @param {DOMStringMap} panel The data on the server's panel.
 * @param {Record<string, number>} clicksByInput
 */
export function finish(game, { countsAs: category = "", cleared, moves, lostOnce }, clicksByInput) {
  const inputs = Object.entries(clicksByInput).sort((a, b) => b[1] - a[1]);
  const counted = inputs.reduce((total, [, count]) => total + count, 0);
  // Moves that were made elsewhere, as before "Try from here", were clicks too.
  const clicks = Math.max(counted, Number(moves) + 1);
  if (!game.practice) {
    const { id, ms, threeBV, day } = game;
    const lost = game.status === "lost" || lostOnce === "true";
    const result = lost ? "lost" : game.assisted ? "assisted" : "won";
    const input = inputs[0]?.[0] ?? "mouse";
    record({ id, at: Date.now(), category, result, ms, threeBV, clicks, input, day }, game.saved);
  }
  if (shownGame().tag !== game.tag) return;
  const efficiency = Math.round((100 * Number(cleared)) / clicks);
  find("#efficiency").textContent = ` · Efficiency ${efficiency}\u00a0%`;
  const text = standing(game, category, lostOnce === "true") + dailyStreak(game);
  if (find("#standing").textContent === text) return;
  find("#standing").textContent = text;
  if (game.status !== "won") return;
  // On a phone, the panel may be out of sight.
  if (isInSight(find("#standing"))) find("#announcer").textContent = text;
  else sayToo(text);
}

/** @param {Game} game */
function dailyStreak({ day, practice }) {
  if (!day || practice) return "";
  const dailies = countedGames().filter((game) => game.day);
  const { current } = dailyStreaks(dailies, today());
  return current > 1 ? ` That is ${current} days in a row.` : "";
}

/** @param {HTMLElement} element */
function isInSight(element) {
  const { left, bottom } = element.getBoundingClientRect();
  return document.elementFromPoint(left + 1, bottom - 1) === element;
}
