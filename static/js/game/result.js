// The end of a game: file it, and add to the server's panel what only the browser knows.
import { dailies } from "../daily/attempts.js";
import { isLate } from "../daily/rules.js";
import { areBatchesSaved } from "../history/batches.js";
import { shownEffort } from "../history/effort.js";
import { addGame, bestGamesOn, dailyResults, filedGame } from "../history/history.js";
import { toPace } from "../history/pace.js";
import { keepRecording } from "../history/recordings.js";
import { rememberTitles } from "../history/titles.js";
import { personalBests, standing } from "../history/totals.js";
import { fill, find, on, setText, whenIdle } from "../lib/dom.js";
import { joinSentences, percent, seconds, text } from "../lib/messages.js";
import { notesOn, pruneJournals } from "../sync/journal.js";
import { shownGame } from "../sync/shown.js";

/** @import {Game} from "../sync/shown.js" */
/** @import {Cause} from "../history/games.js" */

const outcome = () => /** @type {Record<string, string>} */ (find("#outcome").dataset);

/** @param {import("../sync/queue.js").Turn} [turn] */
export function drawResult(turn) {
  const game = shownGame();
  if (!game.over || game.covered) return;
  const { cleared, moves } = outcome();
  const { clicks } = shownEffort();
  const efficiency = percent(Number(cleared) / clicks);
  fill(find("#outcome"), { efficiency, wasted: clicks - Number(moves) - 1 });
  find("#efficiency").textContent = ` · ${text("efficiency", { percent: efficiency })}`;
  showStanding(game);
  if (turn?.route !== "proof") announce(); // its steps are what the player is listening to
  // A review that names its game outlasts the next one. A loss that was played on is not that game.
  const isFiled = filedGame(game.id)?.ms === game.ms;
  find("#review-game", HTMLAnchorElement).search = isFiled ? `game=${game.id}` : "";
}

/**
 * Only the move that ends a game files it. One that was already over when this device adopted it
 * may be that of another installation on this host.
 * @param {import("../sync/delivery.js").TurnResult} played
 */
export function fileResult({ game: { id, saved, ms, threeBV, day, over, practice } }) {
  if (!over || practice) return;
  const { countsAs: category, title, result, cause, pace } = outcome();
  const game = { id, at: Date.now(), category, result, ms, threeBV, ...shownEffort(), day };
  const isNew = addGame({
    ...game,
    cause: /** @type {Cause} */ (cause) || undefined,
    pace: pace ? toPace(pace.split(" ").map(Number)) : undefined,
  });
  rememberTitles({ [category]: title });
  if (!isNew) return;
  const notes = notesOn(id);
  keepRecording(id, { saved, notes: notes || undefined });
  // Earlier games have their notes in their recordings. This one may yet be played on, after an undo.
  whenIdle(() => pruneJournals((other) => other === id || !filedGame(other)));
}

/** @param {Game} game */
function showStanding({ id, day, status, practice }) {
  if (!practice && !areBatchesSaved()) return show(text("standing.notSaved"));
  const filed = !practice && filedGame(id);
  if (!filed) return show("");
  const games = bestGamesOn(filed.category);
  const counts = !day || dailyResults([day])[0] === filed;
  const [message, ms = 0] = counts
    ? standing(filed, games, status === "won")
    : ["standing.secondDaily"];
  const sentence = message ? text(message, { time: seconds(ms) }) : "";
  if (counts) personalBests(filed, games).forEach(markAsBest);
  const lateness = counts && isLate(filed, dailies()) ? text("standing.late") : "";
  show(joinSentences(sentence, lateness).trim());
}

/** @param {string} measure */
function markAsBest(measure) {
  const figure = find(`#headline [data-measure=${measure}]`);
  figure.toggleAttribute("data-best", true);
  figure.title = text("standing.personalBest");
}

/** @param {string} sentences */
const show = (sentences) => void (find("#standing").textContent = sentences);

/** The panel is no live region, so a screen reader is told its gist. */
function announce() {
  const figures = [...find("#headline").children].map((figure) => {
    const parts = [...figure.childNodes].map(({ textContent }) => textContent);
    return [...parts, figure.getAttribute("title")].join(" ").trim();
  });
  const gist = [...figures, find("#standing").textContent].filter(Boolean).join(". ");
  setText("#announcer", gist);
}

on("click", "#open-result", (button) => {
  button.setAttribute("aria-expanded", String(find("#outcome").toggleAttribute("data-open")));
});
