// The list of kept games, under "Load a board".
import { keptGames } from "../history/kept.js";
import { find, ROOT } from "../lib/dom.js";

export async function open() {
  const section = find("#kept");
  const entries = await keptGames()
    .entries()
    .catch(() => []);
  const latestFirst = entries.sort(([, a], [, b]) => b.at - a.at);
  find("ul", HTMLElement, section).replaceChildren(...latestFirst.map(item));
  section.hidden = !entries.length;
}

/** @param {[string, import("../history/retention.js").Kept]} entry */
function item([id, { title }]) {
  const href = `${ROOT}review?${new URLSearchParams({ game: id })}`;
  const element = document.createElement("li");
  element.append(Object.assign(document.createElement("a"), { href, textContent: title }));
  return element;
}
