// Choosing a board. The server checks the fields; this shows the density and remembers them.
import { find, on } from "./dom.js";
import { onChange, shownGame } from "./game.js";
import { enqueue } from "./requests/queue.js";
import { objectOf, Store } from "./storage.js";

/** @typedef {Record<string, string>} Fields */

const SIZE_FIELDS = ["width", "height", "mines"];
const isFields = objectOf((value) => typeof value === "string");
const nothing = /** @type {{last?: Fields, custom?: Fields}} */ ({});
const store = new Store("setup", nothing, objectOf(isFields));

/** The cookie remembers the setup too. This is for when it has gone. */
export function restoreLastSetup() {
  const [{ slot, changes }, { last }] = [shownGame(), store.read()];
  if (slot === "game" && !changes && last && !location.search) start(last);
}

/** @param {string} name */
function field(name) {
  return find(`#picker [name=${name}]`, HTMLInputElement);
}

/** @param {string} preset */
function fields(preset) {
  const form = new FormData(find("#picker", HTMLFormElement));
  return /** @type {Fields} */ ({ ...Object.fromEntries(form), preset });
}

/** @param {Fields} values */
async function start(values) {
  if (await enqueue({ route: "new", slot: "game", values })) {
    store.write({
      ...store.read(),
      last: values,
      ...(values.preset === "custom" && { custom: values }),
    });
  } else {
    find("#custom-error").textContent = find("#message").textContent;
  }
}

function showDensity() {
  const [width, height, mines] = SIZE_FIELDS.map((name) => Number(field(name).value));
  const grows = field("grid").checked && field("wrap").checked && height % 2 === 1;
  const cells = width * (height + Number(grows));
  const known = Number.isInteger(cells) && cells > 1;
  const density = known && mines > 0 ? `${((100 * mines) / cells).toFixed(1)} %` : "unknown";
  const note = grows ? `. To wrap, it grows to ${height + 1} rows.` : "";
  find("#density").textContent = `Density ${density}${note}`;
  if (known) find("#mines-limits").textContent = `1 to ${cells - 1}`;
}

on("submit", "#picker", (_, event) => {
  event.preventDefault();
  start(fields(/** @type {SubmitEvent} */ (event).submitter?.getAttribute("value") ?? "custom"));
});

on("change", "#picker .options", () => {
  const preset = find("#picker [aria-current=true]", HTMLButtonElement).value;
  const size = SIZE_FIELDS.map((name) => [name, field(name).defaultValue]);
  start({ ...fields(preset), ...Object.fromEntries(size) });
});

on("input", "#custom", showDensity);
on("click", "#pick-custom", () => requestAnimationFrame(() => field("width").focus()));

/** @type {HTMLElement | undefined} */
let filled;
onChange(() => {
  if (filled?.isConnected) return;
  filled = find("#picker");
  const { custom } = store.read();
  if (!custom || find("#pick-custom").ariaCurrent === "true") return;
  for (const name of SIZE_FIELDS) field(name).value = custom[name]?.trim() ?? "";
  showDensity();
});
