// "Load a board": what is chosen, dropped or pasted is looked at before it is posted.
import { closeDialogs } from "../lib/dialogs.js";
import { closest, find, on, pathOf, ROOT } from "../lib/dom.js";
import { readText } from "../lib/files.js";
import { clearErrors, formatList, say, sayToo, text } from "../lib/messages.js";
import { fragmentIn, isResultFragment } from "../lib/pasted-links.js";
import { openScreen } from "../screens/navigation.js";
import { afterTurns, enqueue } from "../sync/main.js";

const MAX_BYTES = Number(find("meta[name=largest-file]", HTMLMetaElement).content);
/** A backup says what it is within this many. */
const HEAD_BYTES = 64 * 1024;

/** @param {File[]} files Every backup among them is read, or else the first, as a board. */
async function loadFiles(files) {
  const starts = await Promise.all(files.map((file) => readText(file.slice(0, HEAD_BYTES))));
  const backups = files.filter((file, index) => isBackup(file, starts[index]));
  const taken = backups.length ? backups : files.slice(0, 1);
  const names = files.filter((file) => !taken.includes(file)).map(({ name }) => name);
  const leftOut = names.length ? text("filesLeftOut", { files: formatList(names) }) : "";
  if (backups.length) return withImporting(({ offerImport }) => offerImport(backups, leftOut));

  if (starts[0] === undefined) refuse(text("backup.unreadable"));
  else if (files[0].type.startsWith("image/")) refuse(text("boardIsPicture"));
  // A server may hang up on a large body, and that would be retried for ever.
  else if (files[0].size > MAX_BYTES) refuse(text("boardTooLarge"));
  else enqueue({ route: "load", slot: "game", values: { board: files[0] } });
  if (leftOut) afterTurns(() => sayToo(leftOut));
}

/** @type {(file: File, start?: string) => boolean} It holds names and results, which no server is to see. */
function isBackup({ name }, start) {
  return start !== undefined && (/\.json$/i.test(name) || start.includes('"minesweeper-backup"'));
}

/** @param {(importing: typeof import("../backups/importing.js")) => Promise<string | void>} act It may refuse. */
async function withImporting(act) {
  const importing = await import("../backups/importing.js").catch(() => undefined);
  const refusal = importing ? await act(importing) : text("boardIsBackup");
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

/** @param {string} reason */
function refuse(reason) {
  document.getElementById("file-error")?.replaceChildren(reason);
  say(reason);
}

/** @type {(selector: string, act: (files: File[]) => unknown) => void} */
function onChosen(selector, act) {
  on("change", selector, () => {
    const input = find(selector, HTMLInputElement);
    if (input.files?.length) act([...input.files]);
    input.value = ""; // or choosing the same file again would be no change
  });
}

onChosen("#board-file", loadFiles);
onChosen("#restore-file", (files) => withImporting(({ restoreFrom }) => restoreFrom(files)));
on("input", "#load", clearErrors);
// A position has several lines, so Enter sends only a link or a code.
on("keydown", "#code", (field, event) => {
  const { value, form } = /** @type {HTMLTextAreaElement} */ (field);
  const { key, isComposing } = /** @type {KeyboardEvent} */ (event);
  if (key !== "Enter" || isComposing || !/:\/\/|^A[\w-]+$/.test(value.trim())) return;
  event.preventDefault();
  form?.requestSubmit();
});
addEventListener("paste", (event) => {
  const { clipboardData } = event;
  if (!clipboardData || !document.querySelector("#load, #analysis")) return;
  const code = clipboardData.getData("text");
  if (!code && clipboardData.files.length) loadFiles([...clipboardData.files]);
  else if (code && !closest(event, "input:not([type=radio]), textarea"))
    enqueue({ route: "load", slot: "game", values: { code } });
});
addEventListener("hashchange", openLinkInAddress);

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  closeDialogs(); // one would hide the answer
  loadFiles([...event.dataTransfer.files]);
});
