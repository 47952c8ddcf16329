// Statistics: one board at a time. Stored text only ever goes into `textContent`.
import { countedGames } from "../history/history.js";
import { fastest, groupBy, isWin } from "../history/totals.js";
import { copyOf, fill, find, on, whenIdle } from "../lib/dom.js";
import { browserLocale, formatDate } from "../lib/locale.js";
import { seconds, text } from "../lib/messages.js";
import { download, fileName } from "../lib/output.js";
import { csvStyle } from "../lib/regions.js";
import { inAddress, setInAddress } from "../screens/state.js";
import { currentPlayer } from "../storage/players.js";
import { summariesOf, recentOf, study, withoutFlags } from "../study/studies.js";
import { writeCsv } from "./csv.js";
import {
  filter,
  filtered,
  inputVaries,
  readFilterFromAddress,
  showFilterInAddress,
} from "./filter.js";
import { drawFindings } from "./findings.js";
import { drawSummary } from "./summary.js";
import { fetchMissingTitles, readCommonTitles, titleOf } from "./titles.js";

/** @import {Finished} from "../history/games.js" */

/** As in minesweeper/play/categories.py. */
const DAILY = "daily";
/** In games studied. */
const REDRAW_EVERY = 20;

/** @type {Map<string, Finished[]>} By category, the most recently played first. */
let boards = new Map();
let drawing = new AbortController();

/** The one that the address names, or else the one that was played last. */
function chosenBoard() {
  const [named, [latest]] = [inAddress("board") ?? "", boards.keys()];
  return boards.has(named) ? named : latest;
}

/** @type {(category: string, games: Finished[]) => HTMLElement} */
function boardLink(category, games) {
  const link = find("a", HTMLAnchorElement, copyOf("#category-template"));
  link.search = String(new URLSearchParams({ board: category, ...filter() }));
  if (category === chosenBoard()) link.setAttribute("aria-current", "true");
  const tally = { played: games.length, won: games.filter(isWin).length };
  const [best] = fastest(games);
  if (games.length) Object.assign(link.dataset, { category, ...tally });
  if (best) link.dataset.bestMs = String(best.ms);
  const said = text(best ? "tallyWithBest" : "tally", { ...tally, time: seconds(best?.ms ?? 0) });
  fill(link, { name: titleOf(category), tally: games.length ? said : text("board.unplayed") });
  return link;
}

function drawBoards() {
  find("#categories").replaceChildren(...[...boards].map((board) => boardLink(...board)));
  find("#board-title").textContent = boards.size ? titleOf(chosenBoard()) : "";
}

/** It draws again as the studies come in. They go on until the screen or the filter changes. */
function drawChosenBoard() {
  drawing.abort();
  drawing = new AbortController();
  const { signal } = drawing;
  const all = boards.get(chosenBoard()) ?? [];
  find("#filter").hidden = !all.length;
  find("#input-choice").hidden = !inputVaries(all) && !filter().input;
  find("#studying").textContent = "";

  const [games, needsStudies] = [filtered(all), Boolean(filter().flags)];
  const drawStudied = async () => {
    const shown = needsStudies ? await withoutFlags(games) : games;
    const studied = await summariesOf(recentOf(shown));
    if (signal.aborted) return;
    if (needsStudies) drawGames(shown);
    drawFindings(studied);
  };
  if (!needsStudies) drawGames(games);
  drawStudied();
  study(
    needsStudies ? games : recentOf(games),
    () => !signal.aborted,
    (num) => {
      find("#studying").textContent = num ? text("studying", { num }) : "";
      if (num % REDRAW_EVERY === 0) drawStudied();
    },
  );
}

/** @param {Finished[]} games */
function drawGames(games) {
  find("#none-shown").hidden = games.length > 0 || find("#filter").hidden;
  find("#board-figures").hidden = !games.length;
  find("#board-figures").toggleAttribute("data-one-input", !inputVaries(games));
  if (games.length) drawSummary(games, { hasStreaks: chosenBoard() !== DAILY });
}

/** @param {AbortSignal} signal */
export function open(signal) {
  const games = countedGames();
  const played = [...groupBy(games, ({ category }) => category)];
  boards = new Map(played.sort(([, a], [, b]) => b[b.length - 1].at - a[a.length - 1].at));
  // The board that the address names is listed, though the player may have no game on it.
  const named = find("#statistics").dataset.board;
  if (named && !boards.has(named)) boards.set(named, []);
  find("#no-games").hidden = Boolean(boards.get(chosenBoard())?.length);
  find("#export-csv").hidden = !games.length;
  signal.addEventListener("abort", () => drawing.abort());
  readFilterFromAddress();
  readCommonTitles();
  drawBoards();
  drawChosenBoard();
  document
    .querySelector("#categories [aria-current]")
    ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  fetchMissingTitles([...boards.keys()]).then(
    (areNew) => areNew && !signal.aborted && drawBoards(),
  );
}

// The first dates that a page writes are slow, as the browser loads its language's data.
whenIdle(() => formatDate(Date.now(), { dateStyle: "medium" }));

on("change", "#filter", () => {
  showFilterInAddress();
  setInAddress("page", "");
  drawBoards();
  drawChosenBoard();
});

on("click", "#export-csv", () => {
  const csv = writeCsv(countedGames(), titleOf, csvStyle(browserLocale()));
  const file = new Blob([csv], { type: "text/csv" });
  download(fileName("csv", currentPlayer()), file);
});
