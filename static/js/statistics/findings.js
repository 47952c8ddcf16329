// Where one board's time and games go, and the one thing most worth practising.
import { copyOf, fill, find } from "../lib/dom.js";
import { seconds, roughSeconds, text } from "../lib/messages.js";
import { canBeTrained, focusOf, LEAST_GAMES, losses, timeCosts } from "../study/findings.js";
import { nameOf, showSuggestion, suggestionFor, trainingFor } from "../study/focus.js";
import { NOTHING } from "./lists.js";

/** @import {Cost, Studied} from "../study/findings.js" */

/** @param {Studied[]} games The oldest first. */
export function drawFindings(games) {
  drawFocus(games);
  drawCosts(games);
  drawCauses(games);
}

/** @param {Studied[]} games */
function drawFocus(games) {
  const [focus, num] = [focusOf(games), games.length];
  const isEarly = num < LEAST_GAMES;
  const none = {
    name: text(isEarly ? "focus.early" : "focus.none"),
    reason: text(isEarly ? "focus.tooFew" : "focus.restsOn", { num, least: LEAST_GAMES }),
    address: "",
  };
  showSuggestion(find("#focus"), focus ? suggestionFor(focus, games[0].isHex) : none);
  find("#focus").dataset.focus = focus?.key ?? "";
}

/** @param {Studied[]} games */
function drawCosts(games) {
  const [section, found] = [find("#costs"), timeCosts(games)];
  section.hidden = !found;
  if (!found) return;
  const { costs, usualMs, hasHalves } = found;
  const basis = text("costs.basis", { num: found.games, time: seconds(usualMs) });
  const change = hasHalves && costs.length ? text("costs.change") : "";
  fill(find("p", HTMLElement, section), { basis, change });
  find("#no-costs").hidden = costs.length > 0;
  const table = find("table", HTMLTableElement, section);
  table.hidden = !costs.length;
  table.toggleAttribute("data-has-change", hasHalves);
  table.tBodies[0].replaceChildren(
    ...costs.map((one) => costRow(one, costs[0].ms, games[0].isHex)),
  );
}

/** @type {(cost: Cost, greatestMs: number, isHex: boolean) => HTMLElement} */
function costRow({ key, games, ms, changeMs }, greatestMs, isHex) {
  const row = find("tr", HTMLElement, copyOf("#cost-template"));
  const sign = changeMs < 0 ? "−" : "+";
  const change = changeMs ? sign + roughSeconds(Math.abs(changeMs)) : NOTHING;
  fill(row, { name: nameOf(key), cost: roughSeconds(ms), change, games });
  Object.assign(row.dataset, { pattern: key, change: Math.sign(changeMs) });
  row.style.setProperty("--share", String(ms && ms / greatestMs));
  find("a", HTMLAnchorElement, row).href = trainingFor(key, isHex);
  return row;
}

/** @param {Studied[]} games */
function drawCauses(games) {
  const [section, found] = [find("#causes"), losses(games)];
  section.hidden = !found;
  if (!found) return;
  const num = Math.round(Math.abs(found.luck));
  const luck = num ? text(found.luck > 0 ? "luck.gave" : "luck.took", { num }) : text("luck.even");
  fill(section, { basis: text("focus.restsOn", { num: found.games }), luck });
  const rows = found.causes.map(({ key, parts }) => {
    const row = find("tr", HTMLElement, copyOf("#cause-template"));
    const [start, middle, end] = parts.map((count) => count || NOTHING);
    fill(row, { name: nameOf(key), start, middle, end });
    row.dataset.loss = key;
    if (canBeTrained(key))
      find("a", HTMLAnchorElement, row).href = trainingFor(key, games[0].isHex);
    return row;
  });
  const table = find("table", HTMLTableElement, section);
  table.hidden = !rows.length;
  table.tBodies[0].replaceChildren(...rows);
}
