// Which of a board's games are shown. The address holds that, under each field's name.
import { dayAt } from "../lib/days.js";
import { find } from "../lib/dom.js";
import { inAddress, setInAddress } from "../screens/state.js";

/** @import {Finished} from "../history/games.js" */

const form = () => find("#filter", HTMLFormElement);
const fields = () => /** @type {HTMLInputElement[]} */ ([...form().elements]);

/** @returns {Record<string, string>} Only those that are set. */
export function filter() {
  const set = [...new FormData(form())].filter(([, value]) => value);
  return Object.fromEntries(set.map(([name, value]) => [name, String(value)]));
}

export function readFilterFromAddress() {
  for (const field of fields()) {
    if (field.type === "checkbox") field.checked = inAddress(field.name) === field.value;
    else field.value = inAddress(field.name) ?? "";
  }
}

export function showFilterInAddress() {
  for (const { name } of fields()) setInAddress(name, filter()[name] ?? "");
}

/** @param {Finished[]} games By input and date. Only their studies know of flags. */
export function filtered(games) {
  const { input, from, to } = filter();
  const isInRange = (/** @type {string} */ day) => day >= (from ?? day) && day <= (to ?? day);
  const byInput = input ? games.filter((game) => game.input === input) : games;
  return from || to ? byInput.filter(({ at, day }) => isInRange(day || dayAt(at))) : byInput;
}

/** @param {Finished[]} games */
export const inputVaries = (games) => games.some(({ input }) => input !== games[0].input);
