// The Statistics dialog. Stored text only ever goes into `textContent`.
import { find } from "../dom.js";
import { shownGame } from "../game.js";
import { review } from "../review.js";
import { drawDaily } from "./calendar.js";
import { today } from "./days.js";
import { fill, make } from "./elements.js";
import { countedGames, savedForReview } from "./history.js";
import { dailyStreaks, fastest, isWin, seconds, streaks } from "./totals.js";

/** @import {Finished} from "./history.js" */

const BEST_SHOWN = 5;
const RECENT_SHOWN = 20;
const CHARTED = 40;
const RESULTS = { won: "Won", assisted: "Won, assisted", lost: "Lost" };
const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function draw() {
  const games = countedGames();
  /** @type {Map<string, Finished[]>} The most recently played come first. */
  const categories = new Map();
  for (const { category } of [...games].reverse()) categories.set(category, []);
  for (const game of games) categories.get(game.category)?.push(game);

  const sections = [...categories].map(([name, played], index) => section(name, played, !index));
  find("#categories").replaceChildren(...sections);
  find("#no-games").hidden = games.length > 0;
  drawDaily(categories.get("daily") ?? []);
}

/**
 * @param {string} category
 * @param {Finished[]} games
 * @param {boolean} open
 */
function section(category, games, open) {
  const details = find("details", HTMLDetailsElement, copyOf("#category-template"));
  const won = games.filter(isWin).length;
  const best = fastest(games)[0];
  Object.assign(details.dataset, { category, played: games.length, won });
  if (best) details.dataset.bestMs = String(best.ms);
  const tally = `${won} of ${games.length} won${best ? ` · best ${seconds(best.ms)}` : ""}`;
  fill(details, { name: nameOf(category), tally });
  details.open = open;
  const addBody = () => details.append(body(category, games));
  if (open) addBody();
  else details.addEventListener("toggle", addBody, { once: true });
  return details;
}

/**
 * @param {string} category
 * @param {Finished[]} games
 */
function body(category, games) {
  const copy = copyOf("#record-template");
  const wins = games.filter(isWin);
  const { current, longest } = category === "daily" ? dailyStreaks(games, today()) : streaks(games);
  const rate = `${Math.round((100 * wins.length) / games.length)}\u00a0%`;
  fill(copy, { played: games.length, won: wins.length, rate, streak: current, longest });
  drawChart(find(".chart", HTMLElement, copy), wins.slice(-CHARTED));
  const lists = {
    best: fastest(games, BEST_SHOWN),
    recent: games.slice(-RECENT_SHOWN).reverse(),
  };
  for (const [name, list] of Object.entries(lists)) {
    const table = find(`[data-list=${name}]`, HTMLTableElement, copy);
    table.tBodies[0].append(...list.map((game) => row(game, name === "recent")));
    table.hidden = !list.length;
  }
  return copy;
}

/**
 * @param {Finished} game
 * @param {boolean} offersReview
 */
function row({ id, at, ms, result, input }, offersReview) {
  const texts = [dateFormat.format(at), seconds(ms), RESULTS[result], input];
  const cells = [...texts, offersReview ? reviewButton(id) : ""];
  return make("tr", ...cells.map((content) => make("td", content)));
}

/** @param {string} id */
function reviewButton(id) {
  const saved = savedForReview(id);
  if (!saved) return "";
  const button = make("button", "Review");
  button.className = "link";
  button.onclick = () => review(saved, id === shownGame().id ? shownGame().slot : "game");
  return button;
}

/**
 * @param {HTMLElement} figure
 * @param {Finished[]} wins
 */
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
    for (const [name, percent] of Object.entries(box)) bar.setAttribute(name, `${percent}%`);
  }
  const caption = `Times of the last ${times.length} wins: ${seconds(least)} to ${seconds(most)}`;
  fill(figure, {
    caption: times.length === 1 ? `Time of the one win: ${seconds(least)}` : caption,
  });
}

/** @param {string} category */
function nameOf(category) {
  const name = category
    .replace(/custom-(\d+)x(\d+)-(\d+)/, "$1 × $2 with $3 mines")
    .replace(" 1 mines", " 1 mine")
    .replace("+hex", ", hex")
    .replace("+wrap", ", wrap-around")
    .replace("+no-guess", ", no guessing");
  return name[0].toUpperCase() + name.slice(1);
}

/** @param {string} selector */
function copyOf(selector) {
  return document.importNode(find(selector, HTMLTemplateElement).content, true);
}

find("#statistics").addEventListener("dialog:opening", draw);
