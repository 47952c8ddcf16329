// Keeps the page in the language that its player chose, or else in the browser's.
import { find, html, ROOT, VERSION } from "../lib/dom.js";
import { emit, listen } from "../lib/events.js";
import { takeMessagesFrom } from "../lib/messages.js";
import { players } from "../storage/players.js";
import { changeSettings, settings } from "../storage/settings.js";
import { enqueue } from "../sync/main.js";
import { send } from "../sync/transport.js";
import { reword } from "./rewording.js";

/** As in the server's i18n.py. */
const COOKIE = "minesweeper_language";
const COOKIE_LIFETIME_S = 400 * 24 * 60 * 60;
/** The bare page has another game in the first of these, and only "Loading…" in the last. */
const LEFT_ALONE = `#stage, #status, #tags, #picker, #outcome, #coach, #lesson,
  dialog[open] :is(#help-text, #learn-body)`;

const OFFERED = [...find("#setting-language", HTMLSelectElement).options].map(({ value }) => value);

let isChanging = false;

const inCookie = () => document.cookie.match(`(?:^|; )${COOKIE}=([\\w-]+)`)?.[1] ?? "";
const chosen = () => (OFFERED.includes(settings().language) ? settings().language : "");
const wanted = () => chosen() || String(html.dataset.browserLanguage);
const redrawAsShown = () => enqueue({ route: "resume", values: { as_shown: "on" } });

async function follow() {
  if (inCookie() !== chosen()) {
    const lifetime = chosen() ? COOKIE_LIFETIME_S : 0;
    document.cookie = `${COOKIE}=${chosen()}; path=${ROOT}; max-age=${lifetime}; samesite=lax`;
  }
  const language = wanted();
  if (isChanging || language === html.lang) return;
  isChanging = true;
  await changeTo(language);
  isChanging = false;
  if (wanted() !== language) follow();
}

/** @param {string} language */
async function changeTo(language) {
  const offered = document.querySelector("#offer [name=code]")?.getAttribute("value");
  const url = `${ROOT}offline${offered ? `?board=${offered}` : ""}`;
  const answer = await send(url, { headers: { "Game-Language": language } });
  // After an upgrade the two pages differ in more than words. The answer to this reloads the page.
  if (!answer.ok || answer.headers.get("Game-Version") !== VERSION) return redrawAsShown();
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  html.lang = fresh.documentElement.lang;
  document.title = fresh.title;
  takeMessagesFrom(fresh);
  reword(fresh.body, document.body, LEFT_ALONE);
  emit("language:changed");
  redrawAsShown();
}

export function startLanguage() {
  // It was chosen without scripts, or has outlasted the storage.
  const isOnlyInCookie = inCookie() && !settings().language && !players().length;
  if (isOnlyInCookie) changeSettings({ language: inCookie() });
  listen("settings:changed", follow);
  follow();
}
