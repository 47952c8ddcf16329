// The Settings screen.
import "../backups/exporting.js";
import "../backups/importing.js";
import { find, on } from "../lib/dom.js";
import { listen } from "../lib/events.js";
import "../players/clearing.js";
import { changeSettings, settings } from "../storage/settings.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  showSettings();
  listen("settings:changed", showSettings, signal);
}

function showSettings() {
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

// What came of an import or of clearing is about that one attempt.
const clearResult = () => (find("#data-result").textContent = "");
on("click", "#settings .buttons button", clearResult);
on("input", "#settings-form", clearResult);
