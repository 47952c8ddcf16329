// Keeps the page in the language that its player chose, or else in the browser's.
import { html, ROOT } from "../lib/dom.js";
import { emit, listen } from "../lib/events.js";
import { refreshScreen } from "../screens/navigation.js";
import { players } from "../storage/players.js";
import { changeSettings, settings } from "../storage/settings.js";

/** As in the server's i18n.py. */
const COOKIE = "minesweeper_language";
const COOKIE_LIFETIME_S = 400 * 24 * 60 * 60;
const OFFERED = String(html.dataset.languages).split(" ");

const inCookie = () => document.cookie.match(`(?:^|; )${COOKIE}=([\\w-]+)`)?.[1] ?? "";
const chosen = () => (OFFERED.includes(settings().language) ? settings().language : "");
const wanted = () => chosen() || String(html.dataset.browserLanguage);

function follow() {
  if (inCookie() !== chosen()) {
    const lifetime = chosen() ? COOKIE_LIFETIME_S : 0;
    document.cookie = `${COOKIE}=${chosen()}; path=${ROOT}; max-age=${lifetime}; samesite=lax`;
  }
  if (wanted() === html.lang) return;
  html.lang = wanted(); // every request names it
  emit("language:changed");
  refreshScreen();
}

export function startLanguage() {
  // It was chosen without scripts, or has outlasted the storage.
  const isOnlyInCookie = inCookie() && !settings().language && !players().length;
  if (isOnlyInCookie) changeSettings({ language: inCookie() });
  listen("settings:changed", follow);
  follow();
}
