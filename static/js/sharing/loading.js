// "Load a board": what is chosen, dropped or pasted is looked at before it is posted.
import { closeDialogs } from "../lib/dialogs.js";
import { find, on, pathOf, ROOT } from "../lib/dom.js";
import { readText } from "../lib/files.js";
import { clearErrors, say, text } from "../lib/messages.js";
import { fragmentIn, isResultFragment } from "../lib/pasted-links.js";
import { openScreen } from "../screens/navigation.js";
import { enqueue } from "../sync/main.js";

/** The rest of the post: the saved game and the other fields. */
const OTHER_FIELDS_BYTES = 4096;

/** @type {{limit: number, recordings: string[]}} */
const UPLOADS = JSON.parse(find("meta[name=uploads]", HTMLMetaElement).content);
const limit = UPLOADS.limit - OTHER_FIELDS_BYTES;

/** @param {File} file */
async function loadFile(file) {
  const content = await readText(file.slice(0, limit));
  if (content === undefined) refuse(text("backup.unreadable"));
  else if (isBackup(file, content)) offerImport(file);
  // A server may hang up on a large body, and that would be retried for ever.
  else if (file.size > limit) refuse(tooLarge(file));
  else enqueue({ route: "import", slot: "game", values: { board: file } });
}

/** @type {(file: File, content: string) => boolean} */
function isBackup({ name }, content) {
  return /\.json$/i.test(name) || content.includes('"minesweeper-backup"');
}

/** @param {File} file It holds names and results, which no server is to see. */
async function offerImport(file) {
  const importing = await import("../backups/importing.js").catch(() => undefined);
  const refusal = importing ? await importing.offerImport(file) : text("boardIsBackup");
  if (refusal) refuse(refusal);
}

/**
 * A link to a result has a name, which no server is to see. It gets its own screen instead.
 * @type {(turn: import("../sync/queue.js").Turn) => boolean} Whether it is left to be posted.
 */
export function divertResultLink({ values }) {
  const pasted = String(values?.code);
  const isResult = isResultFragment(fragmentIn(pasted));
  if (isResult) openScreen(`${ROOT}result${fragmentIn(pasted)}`);
  return !isResult;
}

/** A link to a result leads to the game's address, with the result in its fragment. */
export function openLinkInAddress() {
  if (!isResultFragment(location.hash) || pathOf(location.href) === "result") return;
  openScreen(`${ROOT}result${fragmentIn(location.href)}`, "replace");
}

/** @param {File} file */
function tooLarge({ name }) {
  const isRecording = UPLOADS.recordings.some((suffix) => name.toLowerCase().endsWith(suffix));
  return isRecording ? text("boardIsRecording") : text("boardTooLarge", { limit: limit / 1024 });
}

/** @param {string} reason */
function refuse(reason) {
  document.getElementById("file-error")?.replaceChildren(reason);
  say(reason);
}

on("change", "#board-file", () => {
  const input = find("#board-file", HTMLInputElement);
  const [file] = input.files ?? [];
  if (file) loadFile(file);
  input.value = ""; // or choosing the same file again would be no change
});
on("input", "#load", clearErrors);
addEventListener("hashchange", openLinkInAddress);

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  closeDialogs(); // one would hide the answer
  loadFile(event.dataTransfer.files[0]);
});
