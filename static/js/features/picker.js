// Remembers the last board chosen, and the last custom size.
import { onChange } from "../game/shown.js";
import { find, listen } from "../lib/dom.js";
import { Store } from "../lib/storage.js";
import { isText, objectOf } from "../lib/versioned.js";
import { enqueue, onTurn } from "../sync/delivery.js";

/** @typedef {Record<string, string>} Fields */

/** @type {Store<{last?: Fields, custom?: Fields}>} */
const store = new Store("setup", { version: 1, empty: {}, isValid: objectOf(objectOf(isText)) });
const chosenPreset = () => find("#picker [aria-current=true]", HTMLButtonElement).value;

// The answer has just drawn the picker again, so it says what the server made of the choice.
onTurn("accepted", ({ route, values }) => {
  const wasPicked = route === "options" || (values?.preset && values.preset !== "daily");
  if (!wasPicked) return;
  const fields = Object.fromEntries(new FormData(find("#picker", HTMLFormElement)));
  const last = /** @type {Fields} */ ({ ...fields, preset: chosenPreset() });
  store.write({ ...store.read(), last, ...(last.preset === "custom" && { custom: last }) });
});

// The cookie remembers the setup too. This is for when it has gone.
listen("game:opened", ({ slot, revision }) => {
  const { last } = store.read();
  if (slot !== "game" || revision || !last || location.search) return;
  enqueue({ route: "new", slot, values: last });
});

/** @type {HTMLElement | undefined} */
let filled;
onChange(() => {
  if (filled?.isConnected) return;
  filled = find("#picker");
  const { custom } = store.read();
  if (!custom || chosenPreset() === "custom") return;
  for (const field of filled.querySelectorAll("[popover] input")) {
    if (field instanceof HTMLInputElement) field.value = custom[field.name]?.trim() ?? "";
  }
});
