// Keeps the page in its player's theme and skin. early.js has applied them once, before the first paint.
import { html } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { settings } from "../storage/settings.js";

function applyTheme() {
  const { theme, skin } = settings();
  Object.assign(html.dataset, { theme, skin });
}

export function startTheme() {
  applyTheme();
  listen("settings:changed", applyTheme);
}
