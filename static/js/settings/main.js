import { onOpening } from "../lib/dialogs.js";
import { find, html, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import { changeSettings, settings } from "../storage/settings.js";

export function showSettings() {
  html.dataset.theme = settings().theme;
  for (const [name, value] of Object.entries(settings())) {
    const field = find(`#settings-form [name=${name}]`);
    if (field instanceof HTMLInputElement) field.checked = value === true;
    if (field instanceof HTMLSelectElement) field.value = String(value);
  }
  // Without offline play there is no choice of where to play, and Always cannot do without it.
  const { offline, playOn } = settings();
  find("[name=offline]").toggleAttribute("disabled", offline && playOn === "always");
  find("[name=playOn]").closest(".setting")?.toggleAttribute("hidden", !offline);
}

on("change", "#settings-form [name]", (field) => {
  if (field instanceof HTMLInputElement) changeSettings({ [field.name]: field.checked });
  if (field instanceof HTMLSelectElement) changeSettings({ [field.name]: field.value });
});
listen("settings:changed", showSettings);

// What came of an import or of clearing is about that one attempt.
const clearResult = () => (find("#data-result").textContent = "");
onOpening("settings", clearResult);
on("click", "#settings .buttons button", clearResult);
on("input", "#settings-form", clearResult);
