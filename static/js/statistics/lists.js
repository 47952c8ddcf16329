// One board's lists of games: the best, the pinned, and all of them, a page at a time.
import { pinnedIds, recordingOf } from "../history/recordings.js";
import { BEST_COUNT, bestIn, MEASURES } from "../history/totals.js";
import { copyOf, fill, find } from "../lib/dom.js";
import { formatDate } from "../lib/locale.js";
import { seconds, text } from "../lib/messages.js";
import { inAddress, setInAddress } from "../screens/state.js";
import { FORMATTERS } from "./progress.js";

/** @import {Finished} from "../history/games.js" */

export const NOTHING = "–";
const PAGE_SIZE = 20;

/** @param {Finished} game */
export const dateOf = ({ day, at }) => formatDate(day || at, { dateStyle: "medium" });

/** @param {Finished} game Today's games are told apart by their time of day. */
function whenOf(game) {
  const isToday = new Date(game.at).toDateString() === new Date().toDateString();
  return isToday && !game.day ? formatDate(game.at, { timeStyle: "short" }) : dateOf(game);
}

/** @param {string} name */
const tableNamed = (name) => find(`[data-list=${name}]`, HTMLTableElement);

/** @param {Finished[]} games The oldest first. */
export async function drawLists(games) {
  const choice = find("#best-measure", HTMLSelectElement);
  const drawBest = () => {
    const measure = /** @type {keyof typeof MEASURES} */ (choice.value);
    drawList(tableNamed("best"), bestIn(measure, games, BEST_COUNT));
  };
  choice.onchange = drawBest;
  drawBest();
  drawPage(games, Number(inAddress("page")));
  const pinned = tableNamed("pinned");
  const ids = await pinnedIds();
  if (pinned.isConnected) drawList(pinned, games.filter(({ id }) => ids.has(id)).reverse());
}

/** @type {(games: Finished[], wanted: number) => void} The first page has the latest games. */
function drawPage(games, wanted) {
  const pages = Math.ceil(games.length / PAGE_SIZE);
  const page = Math.min(Math.max(Math.floor(wanted) || 1, 1), pages);
  const end = games.length - (page - 1) * PAGE_SIZE;
  drawList(tableNamed("recent"), games.slice(Math.max(end - PAGE_SIZE, 0), end).reverse());

  const pager = find("#game-pages");
  const field = find("input", HTMLInputElement, pager);
  const turnTo = (/** @type {number} */ number) => {
    drawPage(games, number);
    setInAddress("page", field.value === "1" ? "" : field.value);
  };
  pager.hidden = pages < 2;
  fill(pager, { pages });
  Object.assign(field, { value: page, max: pages, onchange: () => turnTo(field.valueAsNumber) });
  for (const button of pager.querySelectorAll("button")) {
    const next = page + Number(button.value);
    button.setAttribute("aria-disabled", String(next < 1 || next > pages));
    button.onclick = () => turnTo(next);
  }
}

/** @type {(table: HTMLTableElement, games: Finished[]) => void} */
function drawList(table, games) {
  const template = table.dataset.list === "best" ? "#best-template" : "#game-template";
  table.tBodies[0].replaceChildren(...games.map((game) => row(template, game)));
  table.hidden = !games.length;
}

/** @type {(template: string, game: Finished) => DocumentFragment} */
function row(template, game) {
  const copy = copyOf(template);
  const { id, ms, result, cause, input } = game;
  const names = { date: whenOf(game), time: seconds(ms) };
  fill(copy, { ...names, input: text(`input.${input}`) });
  if (template === "#game-template") fill(copy, { result: text(`result.${cause ?? result}`) });
  else {
    const speed = ms ? FORMATTERS.speed(MEASURES.speed(game)) : NOTHING;
    fill(copy, { speed, efficiency: FORMATTERS.efficiency(MEASURES.efficiency(game)) });
  }
  const link = find("a", HTMLAnchorElement, copy);
  link.search = String(new URLSearchParams({ game: id }));
  link.setAttribute("aria-label", text("review.ofGame", names));
  // Nearly every game has one, so the link is there until the database says otherwise.
  recordingOf(id).then((recording) => recording || link.remove());
  return copy;
}
