// What a backup holds of the current player: gathering it, and merging it into what is here.
import { addLateDays, addPractice, addSeenDays, dailies } from "../daily/attempts.js";
import { dailyStreaks, overturnedDailies, unfinishedDays } from "../daily/rules.js";
import { lastSetup } from "../game/custom-form.js";
import { allDailyResults, allGames, merge } from "../history/history.js";
import { keptGames } from "../history/kept.js";
import { allRecordings } from "../history/recordings.js";
import { ownName, rememberOwnName } from "../household/results.js";
import { addProgress, addToPuzzleRecord, progress, puzzleRecord } from "../learn/store.js";
import { formatDate } from "../lib/locale.js";
import { seconds, text } from "../lib/messages.js";
import { currentPlayer, players } from "../storage/players.js";
import { fillInSettings, settings } from "../storage/settings.js";
import { gamesInProgress, importGamesInProgress, isStillOpen } from "./in-progress.js";
import { markImported } from "./reminder.js";

/** @import {Backup} from "./file.js" */

/** @returns {Promise<Backup>} */
export async function gather() {
  const kept = keptGames()
    .entries()
    .catch(() => []);
  return {
    name: ownName(),
    colour: currentPlayer()?.colour,
    // Where to play is a choice about this device, and does not travel.
    settings: { ...settings(), playOn: undefined, language: settings().language || undefined },
    customSize: lastSetup.read().custom,
    dailyAttempts: dailies().seen,
    dailyPractice: dailies().practice,
    lateDailies: dailies().late,
    learning: progress(),
    puzzles: puzzleRecord(),
    inProgress: gamesInProgress(),
    games: [...allGames()],
    recordings: await allRecordings(), // last, since another player may be current afterwards
    kept: Object.fromEntries(await kept),
  };
}

/**
 * All but the recordings, in one task, so that closing the page cannot leave a part of it.
 * @type {(backup: Backup) => string[] | undefined} The news. If it does not fit, nothing has changed.
 */
export function mergeBackup(backup) {
  const before = dailySummary();
  const unfinished = backup.inProgress.filter(isStillOpen);
  const num = merge(backup.games);
  if (num === null) return undefined;
  markImported(num);
  addProgress(backup.learning);
  addToPuzzleRecord(backup.puzzles);
  addSeenDays(backup.dailyAttempts);
  addPractice(backup.dailyPractice);
  addLateDays(backup.lateDailies);
  const places = importGamesInProgress(unfinished);
  const known = backup.games.length - num;
  return [
    text(known ? "backup.addedSome" : "backup.added", { num, known }),
    ...[...new Set(places)].map((place) => text(`backup.${place}`)),
    ...dailyNews(before, dailySummary()),
    ...(takeChoices(backup) ? [text("backup.settings")] : []),
  ];
}

function dailySummary() {
  const games = allDailyResults();
  return {
    games,
    begun: unfinishedDays(dailies()),
    streak: dailyStreaks(games, dailies()).current,
  };
}

/** @type {(before: ReturnType<typeof dailySummary>, after: ReturnType<typeof dailySummary>) => string[]} */
function dailyNews(before, after) {
  const overturned = overturnedDailies(before.games, after.games, before.begun);
  const news = overturned.map(({ day, result, ms }) =>
    text("backup.overturned", {
      date: formatDate(day, { dateStyle: "long" }),
      result: text(`daily.${result}`, { time: seconds(ms) }),
    }),
  );
  const [from, to] = [before.streak, after.streak];
  return from === to ? news : [...news, text("backup.streak", { from, to })];
}

/** @param {Backup} backup Only what has not been chosen here. It says whether any setting was. */
function takeChoices({ name, customSize, settings: offered }) {
  if (name && !ownName()) rememberOwnName(name);
  if (customSize && !lastSetup.read().custom) lastSetup.write({ custom: customSize });
  // Switching offline play off would send the games of a player who keeps them on this device.
  // And on a shared device, it is not for one player's file to decide.
  const keepsOffline = settings().playOn === "always" || players().length > 1;
  const offline = keepsOffline ? undefined : offered.offline;
  return fillInSettings({ ...offered, offline, playOn: undefined });
}
