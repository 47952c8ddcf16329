// What play does not need is fetched after the board: when it is first asked for, or else very
// soon, so that it is here before the server can go away.
import { clicksByInput } from "./clock.js";
import { find, on } from "./dom.js";
import { onChange } from "./game.js";
import { reloadWhenIdle } from "./requests/queue.js";

const SOON_MS = 1000;

let serverWasAway = false;

/** @param {(extras: typeof import("./extras.js")) => unknown} task */
export function withExtras(task) {
  return import("./extras.js").then(task, (error) => {
    // A browser never retries a module that it failed to fetch.
    if (serverWasAway) reloadWhenIdle();
    else console.warn(error);
  });
}

onChange((game) => {
  if (!game.over) return;
  const [panel, clicks] = [{ ...find("#outcome").dataset }, clicksByInput()];
  withExtras(({ finish }) => finish(game, panel, clicks));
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

addEventListener("load", () => setTimeout(() => withExtras(({ prepare }) => prepare()), SOON_MS));
document.addEventListener("server:returned", () => (serverWasAway = true));
