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
  result: () => import("./household/main.js"),
};
