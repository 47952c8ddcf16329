import { find, listen, on } from "../lib/dom.js";
import { changeSettings, settings } from "../lib/settings.js";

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
listen("settings:changed", showSettings);
showSettings();
