// Each game's study. The server makes it from the recording, once, and the database keeps it.
import { countedGames } from "../history/history.js";
import { recordedIds, recordingOf } from "../history/recordings.js";
import { groupBy } from "../history/totals.js";
import { ROOT } from "../lib/dom.js";
import { Table } from "../storage/database.js";
import { currentPlayerId } from "../storage/store.js";
import { htmxPost } from "../sync/protocol.js";
import { sendQuietly } from "../sync/transport.js";
import { MOST_GAMES } from "./findings.js";

/** @import {Finished} from "../history/games.js" */
/** @typedef {{version: number, hasFlags?: boolean, summary?: import("./findings.js").Summary}} Study */

/** In games. A warm-up on Beginner must not take the place of an Expert player's advice. */
const LATELY = 100;
/** @type {Study} Of a recording that the server cannot read, so that it is not sent again. */
const UNREADABLE = { version: 1 };

/** @returns {Table<Study>} */
const studies = () => new Table(currentPlayerId(), "studies");

/** @type {(games: Finished[]) => Promise<(Study | undefined)[]>} */
const studiesOf = (games) =>
  studies()
    .getMany(games.map(({ id }) => id))
    .catch(() => []);

/** @param {Finished[]} games Those that findings rest on, if they have been studied. */
export const recentOf = (games) =>
  games.filter(({ result }) => result !== "assisted").slice(-MOST_GAMES);

/** The recent games on the board that has lately had most of the player's time. */
export function mainGames() {
  const games = countedGames();
  const timeOn = (/** @type {Finished[]} */ some) => some.reduce((total, { ms }) => total + ms, 0);
  const boards = [...groupBy(games.slice(-LATELY), ({ category }) => category).values()];
  const main = boards.sort((a, b) => timeOn(b) - timeOn(a)).at(0)?.[0].category;
  return recentOf(games.filter(({ category }) => category === main));
}

/** @type {(games: Finished[]) => Promise<import("./findings.js").Studied[]>} */
export async function summariesOf(games) {
  return (await studiesOf(games)).flatMap((study, index) =>
    study?.summary ? { ...study.summary, ms: games[index].ms } : [],
  );
}

/** @param {Finished[]} games Only a study tells, so one that has none is left out. */
export async function withoutFlags(games) {
  const found = await studiesOf(games);
  return games.filter((_game, index) => found[index]?.hasFlags === false);
}

/**
 * Study those that have a recording and no study, one at a time, the latest first. It stops if the
 * server or the database fails, and takes up from there the next time.
 * @param {Finished[]} games
 * @param {() => boolean} isWanted
 * @param {(left: number) => unknown} [onProgress] Before each game, and with 0 after the last.
 */
export async function study(games, isWanted, onProgress = () => {}) {
  const table = studies();
  const [recorded, done] = await Promise.all([recordedIds(), table.ids().catch(() => undefined)]);
  const studied = new Set(done);
  const due = done ? games.filter(({ id }) => recorded.has(id) && !studied.has(id)) : [];
  if (!due.length) return;
  for (const [index, { id }] of [...due.entries()].reverse()) {
    await untilVisible(); // a game may be under way in another tab
    const recording = await recordingOf(id);
    if (!isWanted()) return;
    onProgress(index + 1);
    if (!recording || !(await studyOne(id, recording, table).catch(() => false))) break;
  }
  if (isWanted()) onProgress(0);
}

/** @type {(id: string, recording: import("../history/retention.js").Recording, table: Table<Study>) => Promise<boolean>} */
async function studyOne(id, { saved, notes = "" }, table) {
  if (await table.get(id)) return true;
  const answer = await sendQuietly(`${ROOT}study`, htmxPost({ reviewed: saved, notes }));
  if (!answer || (!answer.ok && answer.status !== 400)) return false;
  const found = answer.ok ? await answer.json() : UNREADABLE;
  // The player may have been cleared or removed while the answer was on its way.
  if (!(await recordingOf(id))) return false;
  await table.set([[id, found]]);
  return true;
}

function untilVisible() {
  if (!document.hidden) return undefined;
  return new Promise((resolve) =>
    document.addEventListener("visibilitychange", resolve, { once: true }),
  );
}
