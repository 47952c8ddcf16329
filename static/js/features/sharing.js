// What sharing needs beyond its markup: the clipboard, and downloads.
import { find, on } from "../lib/dom.js";
import { say, text } from "../lib/messages.js";
import { copy, download } from "../lib/output.js";
import { send } from "../sync/transport.js";

const COPIED_SHOWN_MS = 2000;

on("click", "#copy-score", async (button) => {
  const lines = [...find("#summary").children].map(({ textContent }) => textContent.trim());
  const copied = await copy(lines.filter(Boolean).join("\n"), button);
  find("#announcer").textContent = copied ? text("copy.scoreDone") : "";
  button.toggleAttribute("data-done", copied);
  setTimeout(() => button.removeAttribute("data-done"), COPIED_SHOWN_MS);
  if (!copied) say(text("copy.refused"));
});

on("click", "[data-copies]", async (button) => {
  const copied = await copy(find(`#${button.dataset.copies}`, HTMLInputElement).value, button);
  find("#copy-result").textContent = text(copied ? "copy.done" : "copy.refused");
});

// The link would need the server and its cookie. A post works offline too.
on("click", "#share a[download]", async (link, event) => {
  event.preventDefault();
  const { href, download: name } = /** @type {HTMLAnchorElement} */ (link);
  const body = new URLSearchParams({ saved: String(link.dataset.saved), device: "on" });
  const answer = await send(href, { method: "POST", body });
  if (answer.ok) download(name, await answer.blob());
});
