// The script of each screen that has one, by its path. The game waits for none of them.

const learn = () => import("./learn/main.js");
const review = () => import("./review/main.js");

/** @type {import("./screens/navigation.js").Scripts} */
export const SCRIPTS = {
  "learn/": learn,
  "learn/my-mistakes": learn,
  review,
  "daily/review": review,
  statistics: () => import("./statistics/main.js"),
  players: () => import("./players/roster.js"),
  settings: () => import("./settings/main.js"),
  result: () => import("./household/receiving.js"),
};

/** Each adds its part to a finished game's panel, once it has come. */
export const PANEL_SCRIPTS = [
  () => import("./household/table.js"),
  () => import("./household/sending.js"),
  () => import("./backups/exporting.js"),
];
