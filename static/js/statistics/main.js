// Statistics: one board at a time. Stored text only ever goes into `textContent`.
import { countedGames } from "../history/history.js";
import { learnTitles, titleOf } from "../history/titles.js";
import { fastest, groupBy, isWin } from "../history/totals.js";
import { onOpening } from "../lib/dialogs.js";
import { copyOf, fill, find, on, whenIdle } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { browserLocale, formatDate } from "../lib/locale.js";
import { seconds, text } from "../lib/messages.js";
import { download, fileName } from "../lib/output.js";
import { csvStyle } from "../lib/regions.js";
import { currentPlayer } from "../storage/players.js";
import { shownGame } from "../sync/shown.js";
import { drawCalendar } from "./calendar.js";
import { writeCsv } from "./csv.js";
import { drawPinned, drawSummary } from "./summary.js";

/** @import {Finished} from "../history/games.js" */

const DAILY = String(find("#daily-statistics").dataset.key);

const dialog = find("#statistics", HTMLDialogElement);
const filter = find("#input-filter", HTMLSelectElement);
/** @type {Map<string, Finished[]>} By category, the most recently played first. */
let boards = new Map();

const chosenBoard = () => find("#categories :checked", HTMLInputElement).value;

function chosenGames() {
  const games = boards.get(chosenBoard()) ?? [];
  return filter.value ? games.filter(({ input }) => input === filter.value) : games;
}

/** @type {(category: string, games: Finished[]) => HTMLElement} */
function choice(category, games) {
  const label = find("label", HTMLElement, copyOf("#category-template"));
  find("input", HTMLInputElement, label).value = category;
  const tally = { played: games.length, won: games.filter(isWin).length };
  const [best] = fastest(games);
  if (games.length) Object.assign(label.dataset, { category, ...tally });
  if (best) label.dataset.bestMs = String(best.ms);
  const said = text(best ? "tallyWithBest" : "tally", { ...tally, time: seconds(best?.ms ?? 0) });
  fill(label, { name: titleOf(category), tally: games.length ? said : text("today.unplayed") });
  return label;
}

function draw() {
  const games = chosenGames();
  find("#board-title").textContent = titleOf(chosenBoard());
  find("#daily-statistics").hidden = chosenBoard() !== DAILY;
  if (chosenBoard() === DAILY) drawCalendar(boards.get(DAILY) ?? []);
  find("#input-choice").hidden = !boards.get(chosenBoard())?.length;
  find("#none-by-input").hidden = games.length > 0 || find("#input-choice").hidden;
  find("#board-figures").hidden = !games.length;
  if (games.length) drawSummary(games, { hasStreaks: chosenBoard() !== DAILY });
}

function retitle() {
  for (const label of find("#categories").querySelectorAll("label")) {
    fill(label, { name: titleOf(find("input", HTMLInputElement, label).value) });
  }
  find("#board-title").textContent = titleOf(chosenBoard());
}

function load() {
  const games = countedGames();
  const played = [...groupBy(games, ({ category }) => category)];
  boards = new Map(played.sort(([, a], [, b]) => b[b.length - 1].at - a[a.length - 1].at));
  // The daily's calendar is also the way to its earlier boards, so it is always listed.
  if (!boards.has(DAILY)) boards.set(DAILY, []);
  find("#categories").replaceChildren(...[...boards].map((board) => choice(...board)));
  const wanted = shownGame().slot === "daily" ? `input[value=${DAILY}]` : "input";
  find(`#categories ${wanted}`, HTMLInputElement).checked = true;
  find("#no-games").hidden = games.length > 0;
  find("#export-csv").hidden = !games.length;
  filter.value = "";
  draw();
}

async function settle() {
  find("#board-statistics").scrollTo(0, 0);
  const label = find("#categories :checked").closest("label");
  label?.scrollIntoView({ block: "nearest", inline: "nearest" });
  await learnTitles([...boards.keys()]);
  retitle();
}

// Filled in while it is still closed, the screen is laid out only once.
onOpening("statistics", load);
listen("dialog:opened", (id) => id === "statistics" && settle());
if (dialog.open) {
  load();
  settle();
}

// The first dates that a page writes are slow, as the browser loads its language's data.
whenIdle(() => formatDate(Date.now(), { dateStyle: "medium" }));

on("change", "#categories, #input-filter", () => {
  draw();
  find("#board-statistics").scrollTo(0, 0);
});

// A pin may have changed. The focus has just come back to the button that opened the review.
find("#review").addEventListener("close", () => {
  if (!dialog.open) return;
  const opener = dialog.querySelector("[data-list=pinned] :focus")?.getAttribute("value");
  drawPinned(chosenGames());
  if (!opener) return;
  const buttons = [...find("[data-list=pinned]").querySelectorAll("button")];
  (buttons.find(({ value }) => value === opener) ?? find("#board-statistics")).focus();
});

on("click", "#export-csv", () => {
  const csv = writeCsv(countedGames(), titleOf, csvStyle(browserLocale()));
  const file = new Blob([csv], { type: "text/csv" });
  download(fileName("csv", currentPlayer()), file);
});
