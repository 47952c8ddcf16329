// What play does not need is fetched after the board: at the first touch, or else very
// soon, so that it is here before the server can go away.
import { clicksByInput } from "./clock.js";
import { find, on, sayOnce } from "./dom.js";
import { onChange } from "./game.js";
import { reloadWhenIdle } from "./requests/queue.js";

/** @typedef {typeof import("./extras.js")} Extras */

const SOON_MS = 1000;
const INCOMPLETE = "Part of the page did not load, so results and dialogs may need a reload.";

/** @type {Extras | undefined} */
let extras;
let serverWasAway = false;
let engineIsDue = false;

/** @param {(extras: Extras) => unknown} [task] */
export async function withExtras(task) {
  try {
    extras ??= await import("./extras.js");
  } catch {
    // Not every browser tries again for a module that it failed to fetch.
    return serverWasAway ? reloadWhenIdle() : sayOnce(INCOMPLETE);
  }
  if (engineIsDue) extras.prepare();
  engineIsDue = false;
  await task?.(extras);
}

function fetchEverything() {
  engineIsDue = true;
  withExtras();
}

onChange((game) => {
  if (!game.over) return;
  const panel = { ...find("#outcome").dataset };
  const clicks = clicksByInput();
  withExtras(({ finish }) => finish(game, panel, clicks));
});

let shownId = "";
onChange((game) => {
  if (game.day && game.id !== shownId) withExtras(({ noteDaily }) => noteDaily(game));
  shownId = game.id;
});

on("submit", "#daily-start", (_, event) => {
  event.preventDefault();
  withExtras(({ startDaily }) => startDaily());
});

on("click", "#review-game", () => withExtras(({ reviewShownGame }) => reviewShownGame()));
on("click", "#share-game", () => withExtras(({ share }) => share()));
on("click", "#copy-score", (button) => withExtras(({ copyScore }) => copyScore(button)));
on("change", "#import-file", () => withExtras(({ importChosenFile }) => importChosenFile()));

on("submit", "#offer, #load-code", (form, event) => {
  event.preventDefault();
  withExtras(({ loadCode }) => loadCode(form));
});

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  withExtras(({ loadFile }) => loadFile(file));
});

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => withExtras(), { once: true });
}
addEventListener("load", () => setTimeout(fetchEverything, SOON_MS));
document.addEventListener("server:returned", () => (serverWasAway = true));
