// Suggesting a backup at the end of a game, and on an iPhone or iPad the home screen.
import { cursorCell, moveCursor } from "../board/cursor.js";
import { areBatchesSaved } from "../history/batches.js";
import { allGames, filedGame } from "../history/history.js";
import { find, html, isSmallScreen, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { isIosTab } from "../lib/ios.js";
import { joinSentences, percent, text } from "../lib/messages.js";
import { shareInUse, Store } from "../storage/store.js";
import { isText, objectOf } from "../storage/versioned.js";
import { hasGame, shownGame } from "../sync/shown.js";
import { NEARLY_FULL, reasonToBackUp } from "./advice.js";

/** @import {Answer} from "./advice.js" */

/** @type {Store<Answer>} */
const answer = new Store("backed-up", {}, objectOf(Number.isFinite));
/** @type {Store<{gameId?: string}>} The first win in an iPhone's tab, which shows how to add the game. Empty once answered. */
const homeScreen = new Store("home-screen", {}, objectOf(isText));

/** @param {Answer} changes In full storage, it is only asked again. */
const update = (changes) => answer.tryWrite({ ...answer.read(), ...changes });

/** @param {Answer} [more] */
const markAnswered = (more) => update({ answeredAt: Date.now(), share: shareInUse(), ...more });

function hide() {
  const reminder = document.getElementById("backup-due");
  if (reminder?.contains(document.activeElement)) moveCursor(cursorCell());
  reminder?.toggleAttribute("hidden", true);
}

/** @param {number} games How many the file holds. */
export function markExported(games) {
  markAnswered({ games });
  if (!isIosTab()) hide(); // there, the next step is still to be read
}

/** @param {number} count Of games that came from a file, and so are in one. */
export function markImported(count) {
  if (count) update({ games: (answer.read().games ?? 0) + count });
}

const fullness = () => text("backup.full", { share: percent(shareInUse()) });

/** Under Settings. */
export function drawFullness() {
  find("#fullness").textContent =
    shareInUse() >= NEARLY_FULL ? joinSentences(fullness(), text("backup.makeRoom")) : "";
}

function showIfDue() {
  const { id, over, status } = shownGame();
  // Where results are not being saved, the page offers a backup already.
  if (!over || !filedGame(id) || !areBatchesSaved()) return;
  const games = allGames();
  const reason = reasonToBackUp({ games, share: shareInUse(), now: Date.now() }, answer.read());
  const isFirstWin = isIosTab() && status === "won" && (homeScreen.read().gameId ?? id) === id;
  if (isFirstWin) homeScreen.tryWrite({ gameId: id });
  else if (!reason) return;
  const num = games.length - (answer.read().games ?? 0);
  // On an iPhone, the way to the home screen says why.
  const due = isIosTab() ? "" : text("backup.due", { num });
  find("#backup-reason").textContent = reason === "full" ? fullness() : due;
  find("#backup-due").hidden = false;
  // On a large screen, that would move the choice of boards.
  if (isSmallScreen()) find("#backup-due").scrollIntoView({ block: "nearest" });
}

html.toggleAttribute("data-ios-tab", isIosTab());
on("click", "#backup-later", () => {
  // Passing over the first win's advice does not put off the first suggestion of a backup.
  if (homeScreen.read().gameId === shownGame().id) homeScreen.tryWrite({ gameId: "" });
  else markAnswered();
  hide();
});
listen("game:shown", showIfDue);
if (hasGame()) showIfDue();
