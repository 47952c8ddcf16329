// Handing text and files to the player.
import { today } from "./days.js";
import { find } from "./dom.js";
import { say, text as message } from "./messages.js";

const COPIED_SHOWN_MS = 2000;

/**
 * @param {string} text
 * @param {HTMLElement} near Inside the open dialog if there is one, since all else is inert.
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function copy(text, near) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http:// has no navigator.clipboard, but the older command still works there.
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
    });
    field.className = "visually-hidden";
    near.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    near.focus({ preventScroll: true });
    return copied;
  }
}

/** @type {(button: HTMLElement, text: string, announcement: string) => Promise<void>} The button shows that it worked. */
export async function copyWithFeedback(button, text, announcement) {
  const copied = await copy(text, button);
  find("#announcer").textContent = copied ? announcement : "";
  button.toggleAttribute("data-done", copied);
  setTimeout(() => button.removeAttribute("data-done"), COPIED_SHOWN_MS);
  if (!copied) say(message("copy.refused"));
}

/** @type {(extension: string, player?: {name: string}) => string} A browser makes it safe to save. */
export function fileName(extension, player) {
  return `${["minesweeper", player?.name, today()].filter(Boolean).join("-")}.${extension}`;
}

/** @type {(name: string, content: Blob) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
