// What play does not need is fetched after the board: at the first touch, or else very
// soon, so that it is here before the server can go away.
import { clicksByInput } from "./clock.js";
import { find, on } from "./dom.js";
import { onChange } from "./game.js";
import { reloadWhenIdle } from "./requests/queue.js";

/** @typedef {typeof import("./extras.js")} Extras */

const SOON_MS = 1000;

/** @type {Extras | undefined} */
let extras;
let serverWasAway = false;

/** @param {(extras: Extras) => unknown} task */
export async function withExtras(task) {
  try {
    extras ??= await import("./extras.js");
  } catch (error) {
    // A browser never retries a module that it failed to fetch.
    return serverWasAway ? reloadWhenIdle() : console.warn(error);
  }
  await task(extras);
}

onChange((game) => {
  if (!game.over) return;
  const panel = { ...find("#outcome").dataset };
  const clicks = clicksByInput();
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

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => withExtras(() => {}), { once: true });
}
addEventListener("load", () => setTimeout(() => withExtras(({ prepare }) => prepare()), SOON_MS));
document.addEventListener("server:returned", () => (serverWasAway = true));
