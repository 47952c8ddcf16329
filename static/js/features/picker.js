// Remembers the last board chosen, and the last custom size.
import { find, listen } from "../lib/dom.js";
import { Store } from "../lib/storage.js";
import { isText, objectOf } from "../lib/versioned.js";
import { enqueue, onTurn } from "../sync/delivery.js";

/** @typedef {Record<string, string>} Fields */

/** @type {Store<{last?: Fields, custom?: Fields}>} */
const store = new Store("setup", { version: 1, empty: {}, isValid: objectOf(objectOf(isText)) });

export const lastCustomSetup = () => store.read().custom;

/** The picker is drawn again with each new game, so it says what the server made of a choice. */
export function shownSetup() {
  const fields = Object.fromEntries(new FormData(find("#picker", HTMLFormElement)));
  const preset = find("#picker [aria-current=true]", HTMLButtonElement).value;
  return /** @type {Fields} */ ({ ...fields, preset });
}

onTurn("accepted", ({ route, values }) => {
  if (route !== "new" || !values?.preset || values.preset === "daily") return;
  const last = shownSetup();
  store.write({ ...store.read(), last, ...(last.preset === "custom" && { custom: last }) });
});

// The cookie remembers the setup too. This is for when it has gone.
listen("game:opened", ({ slot, revision }) => {
  const { last } = store.read();
  if (slot !== "game" || revision || !last || location.search) return;
  enqueue({ route: "new", slot, values: last });
});
