// Boards and scores that leave the page, and boards that arrive.
import htmx from "../vendor/htmx/htmx.esm.min.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { find, on, ROOT, say } from "./dom.js";
import { shownGame, slotPath } from "./game.js";
import { copy, download } from "./output.js";
import { enqueue } from "./requests/queue.js";
import { send } from "./requests/transport.js";

/** @import {Post} from "./requests/queue.js" */

const NOT_COPIED = "This browser did not allow copying. Select the text and copy it yourself.";
const COPIED_SHOWN_MS = 2000;
/** The rest of the post: the saved game and the other fields. */
const OTHER_FIELDS_BYTES = 4096;

function gameOnShow() {
  return { saved: shownGame().saved, device: "on" };
}

/** @param {Post} post */
async function load(post) {
  if (await enqueue({ ...post, slot: "game" })) {
    closeDialogs();
    dismissOffer();
  } else {
    find("#load-error").textContent = find("#message").textContent;
  }
}

/** @param {HTMLElement} form */
export function loadCode(form) {
  const field = /** @type {HTMLInputElement} */ (find("[name=code]", HTMLElement, form));
  return load({ route: "shared", values: { code: field.value } });
}

/** @param {File} board */
export async function loadFile(board) {
  const source = find("#load-file", HTMLFormElement);
  const limit = Number(source.dataset.limit) - OTHER_FIELDS_BYTES;
  if (board.size > limit) {
    say(`That file is too large to be a board: the limit is ${limit / 1024} kB.`);
    find("#load-error").textContent = find("#message").textContent;
  } else {
    await load({ route: "import", source, values: { board } });
  }
  source.reset();
}

function dismissOffer() {
  document.getElementById("offer")?.remove();
  history.replaceState(history.state, "", location.pathname);
}

/** @param {HTMLElement} button */
export async function copyScore(button) {
  const copied = await copy(find("#summary").innerText, button);
  find("#announcer").textContent = copied ? "Score copied." : "";
  button.toggleAttribute("data-done", copied);
  setTimeout(() => button.removeAttribute("data-done"), COPIED_SHOWN_MS);
  if (!copied) say(NOT_COPIED);
}

export async function share() {
  const url = `${ROOT}${slotPath(shownGame().slot)}share`;
  await htmx.ajax("POST", url, { target: "#share-body", values: gameOnShow() });
  // Behind a proxy, only the browser is sure of the address.
  const link = find("#share-link", HTMLInputElement);
  link.defaultValue = location.origin + link.dataset.path;
  find("#share-result").textContent = "";
  openDialog("share");
}

on("click", "[data-copies]", async (button) => {
  const copied = await copy(find(`#${button.dataset.copies}`, HTMLInputElement).value, button);
  find("#share-result").textContent = copied ? "Copied." : NOT_COPIED;
});

on("click", "#share a[download]", async (link, event) => {
  event.preventDefault();
  const { href, download: name } = /** @type {HTMLAnchorElement} */ (link);
  const answer = await send(href, { method: "POST", body: new URLSearchParams(gameOnShow()) });
  if (answer.ok) download(name, await answer.blob());
});

on("click", "#offer a", (_, event) => {
  event.preventDefault();
  dismissOffer();
});

on("change", "#board-file", () => {
  const [board] = find("#board-file", HTMLInputElement).files ?? [];
  if (board) loadFile(board);
});

find("#load").addEventListener("close", () => (find("#load-error").textContent = ""));

// A link opened offline gets the bare page, which has no offer in it.
const linkedCode = new URLSearchParams(location.search).get("board");
if (linkedCode && "shell" in find("main").dataset) {
  find("#code", HTMLInputElement).value = linkedCode;
  openDialog("load");
}
