// The end of a game: record it, and add to the server's panel what only the browser knows.
import { onChange, shownGame } from "../game/shown.js";
import { clicksByInput } from "../game/timer.js";
import { today } from "../lib/days.js";
import { find } from "../lib/dom.js";
import { percent, sayToo, seconds, text } from "../lib/messages.js";
import { effort } from "../records/games.js";
import { countedGames, isHistorySaved, record } from "../records/history.js";
import { rememberTitles } from "../records/titles.js";
import { dailyStreaks, standing } from "../records/totals.js";

/** @import {Game} from "../game/shown.js" */

onChange((game) => {
  if (!game.over) return;
  const panel = /** @type {Record<string, string>} */ (find("#outcome").dataset);
  const { countsAs: category, result } = panel;
  const { clicks, input } = effort(clicksByInput(), Number(panel.moves));
  const { id, ms, threeBV, day } = game;
  if (!game.practice) {
    record({ id, at: Date.now(), category, result, ms, threeBV, clicks, input, day }, game.saved);
    rememberTitles({ [category]: panel.title });
  }
  if (shownGame().covered) return;
  const efficiency = text("efficiency", { percent: percent(Number(panel.cleared) / clicks) });
  find("#efficiency").textContent = ` · ${efficiency}`;
  const lostNow = game.status === "lost" && panel.lostOnce === "false";
  show(game.practice ? text("standing.practice") : describe(game, category, lostNow), game);
});

/** @type {(game: Game, category: string, lostNow: boolean) => string} */
function describe({ id, day }, category, lostNow) {
  if (!isHistorySaved()) return text("standing.notSaved");
  const games = countedGames();
  const [message, ms = 0] = standing({ id, category, lostNow }, games);
  const sentence = text(message, { time: seconds(ms) });
  const num = day ? dailyStreaks(games, today()).current : 0;
  return num > 1 ? `${sentence} ${text("standing.streak", { num })}` : sentence;
}

/** @type {(sentences: string, game: Game) => void} */
function show(sentences, { status }) {
  const line = find("#standing");
  if (line.textContent === sentences) return;
  line.textContent = sentences;
  if (status !== "won") return;
  // On a phone, the panel may be out of sight.
  const { left, bottom } = line.getBoundingClientRect();
  if (document.elementFromPoint(left + 1, bottom - 1) !== line) sayToo(sentences);
  else find("#announcer").textContent = sentences;
}
