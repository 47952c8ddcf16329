// "Load a board": what is chosen, dropped or pasted is looked at before it is posted.
import { closeDialogs, onOpening, openDialog } from "../lib/dialogs.js";
import { find, on } from "../lib/dom.js";
import { readText } from "../lib/files.js";
import { clearErrors, say, text } from "../lib/messages.js";
import { fragmentIn, isResultFragment } from "../lib/pasted-links.js";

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
  else {
    form.dispatchEvent(new Event("checked"));
    form.reset(); // or choosing the same file again would be no change
  }
}

/** @type {(file: File, content: string) => boolean} */
function isBackup({ name }, content) {
  return /\.json$/i.test(name) || content.includes('"minesweeper-backup"');
}

/** @param {File} file It holds names and results, which no server is to see. */
async function offerImport(file) {
  form.reset();
  const importing = await import("../backups/importing.js").catch(() => undefined);
  const refusal = importing ? await importing.offerImport(file) : text("boardIsBackup");
  if (refusal) refuse(refusal);
}

/** @param {import("../sync/queue.js").Turn} turn A link to a result has a name, which no server is to see. */
export function isBoardLink({ values }) {
  const pasted = String(values?.code);
  const isResult = isResultFragment(fragmentIn(pasted));
  if (isResult) openResultLink(pasted);
  return !isResult;
}

/** @param {string} link If its script has not come, it waits in the field, and in the address. */
async function openResultLink(link) {
  const receiving = await import("../household/receiving.js").catch(() => undefined);
  find("#code", HTMLInputElement).value = receiving ? "" : link;
  find("#load-not-loaded").hidden = Boolean(receiving);
  if (receiving) receiving.openReport(fragmentIn(link));
  else openDialog("load");
}

export function openLinkInAddress() {
  if (isResultFragment(location.hash)) openResultLink(location.href);
  // A link to a board that is opened offline gets the bare page, which has no offer in it.
  const code = new URLSearchParams(location.search).get("board");
  if (code && "shell" in find("main").dataset) {
    find("#code", HTMLInputElement).value = code;
    openDialog("load");
  }
}

/** @param {File} file */
function tooLarge({ name }) {
  const suffixes = String(form.dataset.recordingSuffixes).split(" ");
  const isRecording = suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
  return isRecording ? text("boardIsRecording") : text("boardTooLarge", { limit: limit / 1024 });
}

/** @param {string} reason */
function refuse(reason) {
  form.reset();
  find("#file-error").textContent = reason;
  say(reason);
}

on("change", "#board-file", loadChosenFile);
on("input", "#load", clearErrors);
onOpening("load", () => clearErrors(find("#load")));
addEventListener("hashchange", openLinkInAddress);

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
