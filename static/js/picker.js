// Choosing a board. The server checks the fields; this remembers them.
import { find, on } from "./dom.js";
import { onChange, shownGame } from "./game.js";
import { withExtras } from "./late.js";
import { enqueue } from "./requests/queue.js";
import { objectOf, Store } from "./storage.js";

/** @typedef {Record<string, string>} Fields */

export const SIZE_FIELDS = ["width", "height", "mines"];
const isFields = objectOf((value) => typeof value === "string");
const nothing = /** @type {{last?: Fields, custom?: Fields}} */ ({});
const store = new Store("setup", nothing, objectOf(isFields));

/** The cookie remembers the setup too. This is for when it has gone. */
export function restoreLastSetup() {
  const { slot, revision } = shownGame();
  const { last } = store.read();
  if (slot === "game" && !revision && last && !location.search) start(() => last);
}

/** @param {string} name */
export function field(name) {
  return find(`#picker [name=${name}]`, HTMLInputElement);
}

function fields() {
  return /** @type {Fields} */ (Object.fromEntries(new FormData(find("#picker", HTMLFormElement))));
}

/** @param {() => Fields} choose Called when its turn in the queue comes. */
async function start(choose) {
  /** @type {Fields} */
  let values = {};
  const accepted = await enqueue(() => {
    values = choose();
    return { route: "new", slot: "game", values };
  });
  if (accepted) {
    const custom = values.preset === "custom" ? values : store.read().custom;
    store.write({ last: values, ...(custom && { custom }) });
  } else {
    const error = find("#message").textContent;
    withExtras(({ showRefusal }) => showRefusal(error));
  }
}

on("submit", "#picker", (_, event) => {
  event.preventDefault();
  const preset = /** @type {SubmitEvent} */ (event).submitter?.getAttribute("value") ?? "custom";
  const chosen = { ...fields(), preset };
  start(() => chosen);
});

on("change", "#picker .options", () => {
  const options = fields();
  start(() => ({
    ...options,
    ...Object.fromEntries(SIZE_FIELDS.map((name) => [name, field(name).defaultValue])),
    preset: find("#picker [aria-current=true]", HTMLButtonElement).value,
  }));
});

on("click", "#pick-custom", () => {
  requestAnimationFrame(() => field("width").focus());
  withExtras(({ showDensity }) => showDensity());
});

/** @type {HTMLElement | undefined} */
let filled;
onChange(() => {
  if (filled?.isConnected) return;
  filled = find("#picker");
  const { custom } = store.read();
  if (!custom || find("#pick-custom").ariaCurrent === "true") return;
  for (const name of SIZE_FIELDS) field(name).value = custom[name]?.trim() ?? "";
});
