import { find, on } from "./dom.js";
import { changeSettings, onSettings, settings } from "./settings.js";

function fill() {
  for (const [name, value] of Object.entries(settings())) {
    const field = find(`#settings-form [name=${name}]`);
    if (field instanceof HTMLInputElement) field.checked = value === true;
    if (field instanceof HTMLSelectElement) field.value = String(value);
  }
}

on("change", "#settings-form [name]", (field) => {
  if (field instanceof HTMLInputElement) changeSettings({ [field.name]: field.checked });
  if (field instanceof HTMLSelectElement) changeSettings({ [field.name]: field.value });
});
onSettings(fill);
fill();
