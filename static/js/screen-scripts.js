// The script of each screen that has one, by its path. The game waits for none of them.

/**
 * Importing a module again takes a task, in which a second click could pass the first.
 * @type {<T>(load: () => Promise<T>) => () => Promise<T>}
 */
function once(load) {
  /** @type {ReturnType<typeof load> | undefined} */
  let loading;
  return () => (loading ??= load());
}

const learn = once(() => import("./learn/main.js"));
const review = once(() => import("./review/main.js"));

/** @type {import("./screens/navigation.js").Scripts} */
export const SCRIPTS = {
  "learn/": learn,
  "learn/puzzles": learn,
  "learn/rush": learn,
  "learn/my-mistakes": learn,
  review,
  "daily/review": review,
  analysis: once(() => import("./analysis/main.js")),
  load: once(() => import("./sharing/kept.js")),
  statistics: once(() => import("./statistics/main.js")),
  players: once(() => import("./players/roster.js")),
  settings: once(() => import("./settings/main.js")),
  result: once(() => import("./home/receiving.js")),
};

/** Each adds its part to the game's screen, once it has come. */
export const PANEL_SCRIPTS = [
  () => import("./home/main.js"),
  () => import("./race/ghosts.js"),
  () => import("./backups/exporting.js"),
];
