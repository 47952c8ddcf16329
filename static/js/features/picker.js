// Remembers the last board chosen and the last custom size, and fills in the Custom form.
import { find, isTouchScreen, listen, on } from "../lib/dom.js";
import { text } from "../lib/messages.js";
import { Store } from "../lib/storage.js";
import { isText, objectOf } from "../lib/versioned.js";
import { enqueue, onTurn } from "../sync/delivery.js";

/** @typedef {Record<string, string>} Fields */

const SIZE_FIELDS = ["width", "height", "mines"];

/** @type {Store<{last?: Fields, custom?: Fields}>} */
const store = new Store("setup", { version: 1, empty: {}, isValid: objectOf(objectOf(isText)) });
const panel = find("#custom");

/** The picker is drawn again with each new game, so it says what the server made of a choice. */
function shownSetup() {
  const fields = Object.fromEntries(new FormData(find("#picker", HTMLFormElement)));
  const preset = find("#picker [aria-current=true]", HTMLButtonElement).value;
  return /** @type {Fields} */ ({ ...fields, preset });
}

/** @param {Fields} values */
function fillIn(values) {
  for (const field of panel.querySelectorAll("input")) {
    if (!(field.name in values)) continue;
    if (field.type === "checkbox") field.checked = field.value === values[field.name];
    else field.value = values[field.name];
  }
  panel.dispatchEvent(new Event("input", { bubbles: true }));
}

function offerLastSize() {
  const { custom } = store.read();
  if (!custom) return void (find("#last-size").hidden = true);
  Object.assign(find("#last-size"), { hidden: false, textContent: text("lastSize", custom) });
  find("#last-size").dataset.size = SIZE_FIELDS.map((name) => custom[name]?.trim()).join(" ");
}

function markSize() {
  const typed = SIZE_FIELDS.map((name) => find(`#custom-${name}`, HTMLInputElement).value.trim());
  for (const button of panel.querySelectorAll("[data-size]")) {
    button.ariaCurrent = String(button.getAttribute("data-size") === typed.join(" "));
  }
}

panel.addEventListener("beforetoggle", ({ newState }) => {
  if (newState !== "open") return;
  // A phone's keyboard would cover the options.
  find("#custom-width").autofocus = !isTouchScreen();
  offerLastSize();
  fillIn(shownSetup());
});
panel.addEventListener("input", markSize);

on("click", "#custom [data-size]", ({ dataset }) => {
  const [width, height, mines] = String(dataset.size).split(" ");
  fillIn({ width, height, mines });
});

onTurn("accepted", ({ route, values }) => {
  if (route !== "new" || !values?.preset || values.preset === "daily") return;
  const last = shownSetup();
  store.write({ ...store.read(), last, ...(last.preset === "custom" && { custom: last }) });
  if (values.preset === "custom" && panel.matches(":popover-open")) panel.hidePopover();
});

// The cookie remembers the setup too. This is for when it has gone.
listen("game:opened", ({ slot, revision }) => {
  const { last } = store.read();
  if (slot !== "game" || revision || !last || location.search) return;
  enqueue({ route: "new", slot, values: last });
});
