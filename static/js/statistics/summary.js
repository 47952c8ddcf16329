// One board's figures and lists.
import { bestIn, isWin, MEASURE_NAMES, MEASURES, streaks } from "../history/totals.js";
import { fill, find } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { percent, seconds, text } from "../lib/messages.js";
import { dateOf, drawLists, NOTHING } from "./lists.js";
import { drawProgress, FORMATTERS } from "./progress.js";
import { BREAK_MS, lastSitting, lossesByCause, recentResults } from "./trends.js";

/** @import {Finished} from "../history/games.js" */

/** @type {(games: Finished[], options: {hasStreaks: boolean}) => void} At least one game. */
export function drawSummary(games, { hasStreaks }) {
  drawSitting(games);
  drawRecentResults(games);
  drawLosses(games);
  drawLists(games);
  fill(find("#streaks"), streaks(games));
  find("#streaks").hidden = !hasStreaks;
  drawProgress(games);
}

/** @param {Finished[]} games */
function drawSitting(games) {
  const { sitting, usual } = lastSitting(games);
  const { at } = games[games.length - 1];
  const date = formatDate(at, { dateStyle: "medium" });
  const usualRate = percent(usual.won / usual.played);
  const rates = { rate: percent(sitting.won / sitting.played), usual: usualRate };
  fill(find("#sitting"), {
    name: text(Date.now() - at > BREAK_MS ? "sitting.last" : "sitting.this", { date }),
    value: text("tally", { won: sitting.won, played: sitting.played }),
    rate: text(usual.played ? "sitting.rate" : "sitting.first", rates),
    pace: paceInWords(sitting.medianMs, usual.medianMs),
  });
}

/** @type {(ms?: number, usualMs?: number) => string} */
function paceInWords(ms, usualMs) {
  if (ms === undefined) return "";
  if (usualMs === undefined) return text("sitting.median", { time: seconds(ms) });
  const values = { time: seconds(ms), gap: seconds(Math.abs(ms - usualMs)) };
  if (Math.abs(ms - usualMs) < 10) return text("sitting.asUsual", values);
  return text(ms < usualMs ? "sitting.faster" : "sitting.slower", values);
}

/** @param {Finished[]} games */
function drawRecentResults(games) {
  const { played, won, timed, medianMs } = recentResults(games);
  const none = { value: NOTHING, about: text("form.noWin") };
  for (const name of MEASURE_NAMES) {
    const [best] = bestIn(name, games, 1);
    const card = best && { value: FORMATTERS[name](MEASURES[name](best)), about: dateOf(best) };
    fill(find(`#best-${name}`), card ?? none);
  }
  const about = text("form.wins", { num: timed });
  fill(find("#median"), medianMs ? { value: seconds(medianMs), about } : none);
  const rate = percent(won / played);
  fill(find("#win-rate"), { value: rate, about: text("form.games", { num: played }) });
}

/** @param {Finished[]} games */
function drawLosses(games) {
  const counts = lossesByCause(games);
  const section = find("#losses");
  section.hidden = games.every(isWin);
  fill(section, counts);
  for (const [cause, count] of Object.entries(counts)) {
    find(`.split [data-cause=${cause}]`, HTMLElement, section).style.flexGrow = String(count);
  }
  find("dl [data-cause=unknown]", HTMLElement, section).hidden = !counts.unknown;
}
