// "Load a board": a file that is chosen or dropped is looked at before it is posted.
import { closeDialogs, openDialog } from "../lib/dialogs.js";
import { emit, find, listen, on } from "../lib/dom.js";
import { readText } from "../lib/files.js";
import { say, text } from "../lib/messages.js";
import { onTurn } from "../sync/delivery.js";

/** The rest of the post: the saved game and the other fields. */
const OTHER_FIELDS_BYTES = 4096;

const form = find("#load-file", HTMLFormElement);
const limit = Number(form.dataset.limit) - OTHER_FIELDS_BYTES;
const input = () => find("#board-file", HTMLInputElement);

async function loadChosenFile() {
  const [file] = input().files ?? [];
  if (!file) return;
  const content = await readText(file.slice(0, limit));
  if (input().files?.[0] !== file) return; // another has been dropped meanwhile
  if (content === undefined) refuse(text("backup.unreadable"));
  else if (isBackup(file, content)) offerImport(file);
  // A server may hang up on a large body, and that would be retried for ever.
  else if (file.size > limit) refuse(tooLarge(file));
  else form.dispatchEvent(new Event("checked"));
}

/** @type {(file: File, content: string) => boolean} */
function isBackup({ name }, content) {
  return /\.json$/i.test(name) || content.includes('"minesweeper-backup"');
}

/** @param {File} file It holds names and records, which no server is to see. */
function offerImport(file) {
  form.reset();
  const isOffered = !emit("backup:dropped", file);
  if (!isOffered) refuse(text("boardIsBackup")); // backups/ has not loaded
}

/** @param {File} file */
function tooLarge({ name }) {
  const suffixes = String(form.dataset.replaySuffixes).split(" ");
  const isReplay = suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
  return isReplay ? text("boardIsReplay") : text("boardTooLarge", { limit: limit / 1024 });
}

/** @param {string} reason */
function refuse(reason) {
  form.reset();
  find("#file-error").textContent = reason;
  say(reason);
}

on("change", "#board-file", loadChosenFile);
listen("backup:refused", refuse);
// Or choosing the same file again would be no change.
onTurn("asked", ({ values }) => values?.board instanceof File && form.reset());

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  closeDialogs({ except: "#load, #import-offer" }); // any other would hide the answer
  // Only the first. The form would post them all, and one of the others might be a backup.
  const first = new DataTransfer();
  first.items.add(event.dataTransfer.files[0]);
  input().files = first.files;
  loadChosenFile();
});

// A link opened offline gets the bare page, which has no offer in it.
const linkedCode = new URLSearchParams(location.search).get("board");
if (linkedCode && "shell" in find("main").dataset) {
  find("#code", HTMLInputElement).value = linkedCode;
  openDialog("load");
}
