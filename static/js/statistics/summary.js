// One board's figures and lists.
import { allRecordings, recordingOf } from "../history/recordings.js";
import { BEST_KEPT, RECENT_KEPT } from "../history/retention.js";
import { fastest, isWin, MEASURES, streaks } from "../history/totals.js";
import { copyOf, fill, find } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { percent, seconds, text } from "../lib/messages.js";
import { drawProgress, FORMATTERS } from "./progress.js";
import { BREAK_MS, lastSitting, lossesByCause, recentResults } from "./trends.js";

/** @import {Finished} from "../history/games.js" */
/** @import {Recording} from "../history/retention.js" */

const NOTHING = "–";

/** @param {Finished} game */
const dateOf = ({ day, at }) => formatDate(day || at, { dateStyle: "medium" });

/** @param {Finished} game Today's games are told apart by their time of day. */
function whenOf(game) {
  const isToday = new Date(game.at).toDateString() === new Date().toDateString();
  return isToday && !game.day ? formatDate(game.at, { timeStyle: "short" }) : dateOf(game);
}

/** @type {(games: Finished[], options: {hasStreaks: boolean}) => void} At least one game. */
export function drawSummary(games, { hasStreaks }) {
  drawSitting(games);
  drawRecentResults(games);
  drawLosses(games);
  drawList("best", fastest(games, BEST_KEPT));
  drawList("recent", games.slice(-RECENT_KEPT).reverse());
  drawPinned(games);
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
  const [best] = fastest(games);
  const { played, won, timed, medianMs } = recentResults(games);
  const none = { value: NOTHING, about: text("form.noWin") };
  fill(find("#best"), best ? { value: seconds(best.ms), about: dateOf(best) } : none);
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

/** @param {Finished[]} games */
function drawPinned(games) {
  const pinned = Object.entries(allRecordings()).filter(([, recording]) => recording.pinned);
  const ids = new Set(pinned.map(([id]) => id));
  drawList("pinned", games.filter(({ id }) => ids.has(id)).reverse());
}

/** @type {(name: string, games: Finished[]) => void} */
function drawList(name, games) {
  const recordings = allRecordings();
  const table = find(`[data-list=${name}]`, HTMLTableElement);
  const template = name === "best" ? "#best-template" : "#game-template";
  const rows = games.map((game) => row(template, game, recordingOf(game.id, recordings)));
  table.tBodies[0].replaceChildren(...rows);
  table.hidden = !games.length;
}

/** @type {(template: string, game: Finished, recording?: Recording) => DocumentFragment} */
function row(template, game, recording) {
  const copy = copyOf(template);
  const { id, ms, result, cause, input } = game;
  const names = { date: whenOf(game), time: seconds(ms) };
  fill(copy, { ...names, input: text(`input.${input}`) });
  if (template === "#game-template") fill(copy, { result: text(`result.${cause ?? result}`) });
  else fill(copy, { speed: ms ? FORMATTERS.speed(MEASURES.speed(game)) : NOTHING });
  const link = find("a", HTMLAnchorElement, copy);
  link.search = String(new URLSearchParams({ game: id }));
  link.setAttribute("aria-label", text("review.ofGame", names));
  if (!recording) link.remove();
  return copy;
}
