// Whose history a backup's games join. A name that this device knows needs no question.
import { dailies } from "../daily/attempts.js";
import { hasGames } from "../history/history.js";
import { isRestoreOffered } from "../history/restore.js";
import { ownName } from "../household/results.js";
import { progress, puzzleRecord } from "../learn/store.js";
import { askInDialog } from "../lib/dialogs.js";
import { copyOf, fill, find } from "../lib/dom.js";
import { text } from "../lib/messages.js";
import { isSameName } from "../storage/names.js";
import { addPlayer, MOST_PLAYERS, playerNamed, players, unusedColour } from "../storage/players.js";
import { currentPlayerId, FIRST_PLAYER } from "../storage/store.js";
import { BackupError } from "./file.js";
import { giveUpGamesOf } from "./in-progress.js";

/** @import {Backup} from "./file.js" */

// Any other choice is a player's id.
const NEW = "new";
const NOWHERE = "nowhere";

/** @type {(backups: Backup[]) => Promise<[Backup, id: string][]>} It adds the players needed. */
export async function destinationsFor(backups) {
  const [{ name, colour }] = backups;
  // Erased storage, or a new app, holds nobody's games that the file's could be confused with.
  const isRestore = isRestoreOffered() && !players().length && !hasGames();
  // Someone who plays alone has no colour, but may have the name of their result links.
  const isAlone = backups.length === 1 && (isRestore ? !colour : !name);
  if (!players().length && isAlone) return [[backups[0], FIRST_PLAYER]];
  const known = new Map(backups.map((one) => [one, one.name && playerNamed(one.name)]));
  const answers = isRestore
    ? new Map(backups.map((one, index) => [one, index ? NEW : FIRST_PLAYER]))
    : await ask(backups.filter((one) => !known.get(one)));
  if (!answers) return [];

  const newcomers = [...answers.values()].filter((answer) => answer === NEW).length;
  // The first name takes what is here already, so if there is any data it must not be a newcomer's.
  const joinsHere = backups.find((one) => answers.get(one) === FIRST_PLAYER);
  const needsFirst = !players().length && Boolean(joinsHere || (newcomers && hasData()));
  if (players().length + Number(needsFirst) + newcomers > MOST_PLAYERS) {
    throw new BackupError("players.tooMany", { limit: MOST_PLAYERS });
  }
  if (isRestore) giveUpGamesOf(backups.slice(1));
  if (needsFirst) add(joinsHere ?? { name: ownName() });

  return backups.flatMap((one) => {
    const player = known.get(one);
    const answer = player ? player.id : String(answers.get(one));
    return answer === NOWHERE ? [] : [[one, answer === NEW ? add(one) : answer]];
  });
}

function hasData() {
  const { lessons, drills } = progress();
  const stored = [dailies().seen, lessons, Object.keys(drills), Object.keys(puzzleRecord())];
  return hasGames() || stored.some(({ length }) => length);
}

/** @param {{name?: string, colour?: string}} player */
function add({ name, colour = unusedColour() }) {
  for (let number = players().length + 1; !name || playerNamed(name); number++) {
    name = text("players.numbered", { number });
  }
  return addPlayer(name, colour);
}

/** @type {(unknown: Backup[]) => Promise<Map<Backup, string> | undefined>} None if cancelled. */
async function ask(unknown) {
  if (!unknown.length) return new Map();
  if (!document.getElementById("destinations")) return undefined; // the player has left Settings
  find("#destination-list").replaceChildren(...unknown.map(question));
  if ((await askInDialog("destinations")) !== "import") return undefined;
  const menus = find("#destinations").querySelectorAll("select");
  return new Map(unknown.map((one, index) => [one, menus[index].value]));
}

/** @type {(backup: Backup, index: number) => DocumentFragment} */
function question({ name, games }, index) {
  const row = copyOf("#destination-template");
  const count = text("destination.games", { num: games.length });
  fill(row, { name: name ?? text("destination.unnamed"), games: count });
  const here = players().map(
    ({ id, name }) => new Option(text("destination.player", { name }), id),
  );
  if (!here.length) here.push(new Option(text("destination.here"), FIRST_PLAYER));
  const menu = find("select", HTMLSelectElement, row);
  menu.append(new Option(text("destination.new"), NEW), ...here);
  menu.append(new Option(text("destination.nowhere"), NOWHERE));
  // A file with no name is most likely the player's own, and so is the first on an unused device.
  const isFirstUser = index === 0 && !players().length && !hasData();
  if (!name || isFirstUser || isSameName(name, ownName())) menu.value = currentPlayerId();
  return row;
}
