// Keeps the page in its player's theme. early.js has applied it once, before the first paint.
import { html } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { settings } from "../storage/settings.js";

const applyTheme = () => (html.dataset.theme = settings().theme);

export function startTheme() {
  applyTheme();
  listen("settings:changed", applyTheme);
}
