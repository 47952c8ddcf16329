// The end of a game: record it, and add to the server's panel what only the browser knows.
import { find } from "../dom.js";
import { shownGame } from "../game.js";
import { countedGames, record } from "./history.js";
import { fastest, seconds } from "./totals.js";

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
  const text = standing(game, category, lostOnce === "true");
  find("#standing").textContent = text;
  // On a phone, the panel may be out of sight.
  const message = find("#message");
  if (game.status === "won" && !message.textContent?.includes(text)) message.append(` ${text}`);
}
