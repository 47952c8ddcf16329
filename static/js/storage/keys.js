// Every key that the game puts into local storage. docs/formats.md says what each one holds.

/**
 * @typedef {object} Key
 * @property {"player" | "device"} owner A player's key exists once for each of them.
 * @property {number} version
 * @property {Record<number, (data: any) => any>} [migrations] From each older version to the next.
 */

/** @type {(data: any) => any} For a version that only added to the one before it. */
const unchanged = (data) => data;

/** @param {Record<string, string>} all */
function wrapSavedGames(all) {
  return Object.fromEntries(Object.entries(all).map(([id, saved]) => [id, { saved }]));
}

/** @satisfies {Record<string, Key>} */
export const KEYS = {
  // Games in progress
  game: { owner: "player", version: 1 },
  "daily-game": { owner: "player", version: 1 },
  replaced: { owner: "player", version: 1 },
  held: { owner: "player", version: 1 }, // moves that wait for their answer
  clocks: { owner: "player", version: 1 },
  "daily-clocks": { owner: "player", version: 1 },
  journals: { owner: "player", version: 1 },
  games: { owner: "player", version: 1 }, // sync/record.js moves it to the first two
  "in-cookies": { owner: "player", version: 1 }, // nothing reads it, but Clear must remove it

  // Finished games. Their recordings are in database.js.
  finished: { owner: "player", version: 2, migrations: { 1: unchanged } }, // in many parts
  titles: { owner: "player", version: 1 },
  history: { owner: "player", version: 1 }, // history/migration.js moves these three to `finished`
  recent: { owner: "player", version: 1 },
  causes: { owner: "player", version: 1 },
  reviews: { owner: "player", version: 2, migrations: { 1: wrapSavedGames } }, // history/recordings.js empties it

  // Keeping them safe
  "backed-up": { owner: "player", version: 1 },
  restore: { owner: "player", version: 1 },
  "home-screen": { owner: "device", version: 1 },
  persistence: { owner: "device", version: 1 },

  // The daily and Learn
  dailies: { owner: "player", version: 1 },
  "daily-practice": { owner: "player", version: 1 },
  "late-dailies": { owner: "player", version: 1 },
  "exercise-clocks": { owner: "player", version: 1 },
  learning: { owner: "player", version: 1 },
  puzzles: { owner: "player", version: 1 },

  // Choices
  settings: { owner: "player", version: 2, migrations: { 1: unchanged } },
  setup: { owner: "player", version: 1 },
  controls: { owner: "player", version: 1 },
  engine: { owner: "device", version: 1 },

  // The household
  players: { owner: "device", version: 1 },
  reports: { owner: "device", version: 2, migrations: { 1: unchanged } },
  signature: { owner: "player", version: 1 }, // the name in a lone player's result links
};
