// The end of a game: record it, and add to the server's panel what only the browser knows.
import { onChange, shownGame } from "../game/shown.js";
import { clicksByInput } from "../game/timer.js";
import { today } from "../lib/days.js";
import { fill, find } from "../lib/dom.js";
import { percent, seconds, text } from "../lib/messages.js";
import { effort } from "../records/games.js";
import { countedGames, isHistorySaved, record } from "../records/history.js";
import { rememberTitles } from "../records/titles.js";
import { dailyStreaks, standing } from "../records/totals.js";

/** @import {Game} from "../game/shown.js" */

const RECORDS = ["standing.firstBest", "standing.best"];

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
  const efficiency = percent(Number(panel.cleared) / clicks);
  fill(find("#outcome"), { efficiency, wasted: clicks - Number(panel.moves) - 1 });
  find("#efficiency").textContent = ` · ${text("efficiency", { percent: efficiency })}`;
  showStanding(game, category, panel.lostOnce === "true");
});

/** @type {(game: Game, category: string, lostOnce: boolean) => void} */
function showStanding({ id, day, status, practice }, category, lostOnce) {
  if (practice) return show(text("standing.practice"));
  if (!isHistorySaved()) return show(text("standing.notSaved"));
  const games = countedGames();
  const [message, ms = 0] = standing(
    { id, category, isCleared: status === "won", lostOnce },
    games,
  );
  const sentence = text(message, { time: seconds(ms) });
  const num = day ? dailyStreaks(games, today()).current : 0;
  find("#outcome").toggleAttribute("data-ui-record", RECORDS.includes(message));
  show(num > 1 ? `${sentence} ${text("standing.streak", { num })}` : sentence);
}

/** @param {string} sentences */
function show(sentences) {
  if (find("#standing").textContent === sentences) return;
  find("#standing").textContent = sentences;
  // The panel is no live region, so a screen reader is told its gist.
  const gist = [...find("#headline").children].map(({ textContent }) => textContent);
  find("#announcer").textContent = [...gist, sentences].filter(Boolean).join(". ");
}
