// The Custom form starts from the board on show, and closes once its game has begun.
import { find, isTouchScreen, on } from "../lib/dom.js";
import { text } from "../lib/messages.js";
import { onTurn } from "../sync/delivery.js";
import { lastCustomSetup, shownSetup } from "./picker.js";

const SIZE_FIELDS = ["width", "height", "mines"];

const panel = find("#custom");

/** @param {import("./picker.js").Fields} values */
function fillIn(values) {
  for (const field of [...panel.querySelectorAll("input"), ...panel.querySelectorAll("select")]) {
    if (!(field.name in values)) continue;
    if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) {
      field.checked = field.value === values[field.name];
    } else field.value = values[field.name];
  }
  panel.dispatchEvent(new Event("input", { bubbles: true }));
}

function offerLastSize() {
  const custom = lastCustomSetup();
  if (!custom) return void (find("#last-size").hidden = true);
  Object.assign(find("#last-size"), { hidden: false, textContent: text("lastSize", custom) });
  find("#last-size").dataset.size = SIZE_FIELDS.map((name) => custom[name]?.trim()).join(" ");
}

function markSize() {
  const fields = SIZE_FIELDS.map((name) => find(`#custom-${name}`, HTMLInputElement));
  const typed = fields.map(({ value }) => value.normalize("NFKC").trim()); // from full width too
  for (const button of panel.querySelectorAll("[data-size]")) {
    button.setAttribute(
      "aria-current",
      String(button.getAttribute("data-size") === typed.join(" ")),
    );
  }
}

panel.addEventListener("beforetoggle", ({ newState }) => {
  if (newState !== "open") return;
  // With the focus in the first field, a phone's keyboard would cover the options.
  panel.autofocus = isTouchScreen();
  find("#custom-width").autofocus = !isTouchScreen(); // the polyfill heeds only this
  offerLastSize();
  fillIn(shownSetup());
});
panel.addEventListener("input", markSize);
panel.addEventListener("input", () => {
  panel.dataset.guessing = find("[name=guessing]:checked", HTMLInputElement, panel).value;
});

on("click", "#custom [data-size]", ({ dataset }) => {
  const [width, height, mines] = String(dataset.size).split(" ");
  fillIn({ width, height, mines });
});

onTurn("accepted", ({ route, values }) => {
  if (route !== "new" || values?.preset !== "custom" || !panel.matches(":popover-open")) return;
  panel.hidePopover();
  // The button that opened it has been replaced. Given up, the focus goes to the new board.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
});
