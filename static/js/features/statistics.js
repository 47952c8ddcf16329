// The Statistics dialog. Stored text only ever goes into `textContent`.
import { today, written } from "../lib/days.js";
import { copyOf, fill, find, listen, whenIdle } from "../lib/dom.js";
import { percent, seconds, text } from "../lib/messages.js";
import { countedGames, savedForReview } from "../records/history.js";
import { learnTitles, titleOf } from "../records/titles.js";
import { dailyStreaks, fastest, isWin, streaks } from "../records/totals.js";
import { drawDaily } from "./calendar.js";
import { unfinishedDay } from "./daily.js";

/** @import {Finished} from "../records/games.js" */

const BEST_SHOWN = 5;
const RECENT_SHOWN = 20;
const CHARTED = 40;

// The first dates that a page writes are slow, as the browser loads its language's data.
whenIdle(() => {
  if (!find("#statistics", HTMLDialogElement).open) drawDaily([]);
});

listen("statistics:opening", async () => {
  const games = countedGames();
  // The most recently played come first.
  const categories = [...Map.groupBy(games.toReversed(), ({ category }) => category)];
  const sections = categories.map(([key, played], index) => section(key, played.reverse(), !index));
  find("#categories").replaceChildren(...sections);
  find("#no-games").hidden = games.length > 0;
  drawDaily(games);
  await learnTitles(categories.map(([key]) => key));
  for (const each of sections) fill(each, { name: titleOf(String(each.dataset.category)) });
});

/** @type {(category: string, games: Finished[], open: boolean) => HTMLElement} */
function section(category, games, open) {
  const details = find("details", HTMLDetailsElement, copyOf("#category-template"));
  const won = games.filter(isWin).length;
  const best = fastest(games)[0];
  Object.assign(details.dataset, { category, played: games.length, won });
  if (best) details.dataset.bestMs = String(best.ms);
  const values = { won, played: games.length, time: seconds(best?.ms ?? 0) };
  fill(details, { name: titleOf(category), tally: text(best ? "tallyWithBest" : "tally", values) });
  details.open = open;
  const addBody = () => details.append(body(games));
  if (open) addBody();
  else details.addEventListener("toggle", addBody, { once: true });
  return details;
}

/** @param {Finished[]} games Of one category. */
function body(games) {
  const copy = copyOf("#record-template");
  const wins = games.filter(isWin);
  const { current, longest } = games[0].day
    ? dailyStreaks(games, today(), unfinishedDay())
    : streaks(games);
  const rate = percent(wins.length / games.length);
  fill(copy, { played: games.length, won: wins.length, rate, streak: current, longest });
  drawChart(find(".chart", HTMLElement, copy), wins.slice(-CHARTED));
  const lists = { best: fastest(games, BEST_SHOWN), recent: games.slice(-RECENT_SHOWN).reverse() };
  for (const [name, list] of Object.entries(lists)) {
    const table = find(`[data-list=${name}]`, HTMLTableElement, copy);
    table.tBodies[0].append(...list.map((game) => row(game, name === "recent")));
    table.hidden = !list.length;
  }
  return copy;
}

/** @type {(game: Finished, offersReview: boolean) => DocumentFragment} */
function row({ id, at, day, ms, result, input }, offersReview) {
  const copy = copyOf("#game-template");
  fill(copy, { date: written(day || at, { dateStyle: "medium" }), time: seconds(ms) });
  fill(copy, { result: text(`result.${result}`), input: text(`input.${input}`) });
  const button = find("button", HTMLButtonElement, copy);
  button.value = (offersReview && savedForReview(id)) || "";
  if (!button.value) button.remove();
  return copy;
}

/** @type {(figure: HTMLElement, wins: Finished[]) => void} */
function drawChart(figure, wins) {
  figure.hidden = !wins.length;
  const svg = find("svg", SVGSVGElement, figure);
  const times = wins.map(({ ms }) => ms);
  const least = Math.min(...times);
  const most = Math.max(...times, 1);
  const pitch = 100 / Math.max(times.length, CHARTED / 2);
  for (const [index, ms] of times.entries()) {
    const height = Math.max(2, (100 * ms) / most);
    const bar = svg.appendChild(document.createElementNS(svg.namespaceURI, "rect"));
    const box = { x: index * pitch, y: 100 - height, width: 0.75 * pitch, height };
    for (const [name, size] of Object.entries(box)) bar.setAttribute(name, `${size}%`);
  }
  const values = { num: times.length, least: seconds(least), most: seconds(most) };
  fill(figure, { caption: text("chart", values) });
}
