import { areSettings, CHOICES } from "./choices.js";
import { emit, html, listen } from "./dom.js";
import { Store } from "./storage.js";

/** @typedef {{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]}} Settings */

const DEFAULTS = Object.fromEntries(Object.entries(CHOICES).map(([name, all]) => [name, all[0]]));
// Version 2 has more choices. A page of version 1 leaves it alone, where it would call it damaged.
const store = new Store("settings", {
  version: 2,
  empty: {},
  isValid: areSettings,
  migrations: { 1: (chosen) => chosen },
});

export function settings() {
  return /** @type {Settings} */ ({ ...DEFAULTS, ...store.read() });
}

/** @param {Record<string, unknown>} changes */
export function changeSettings(changes) {
  const known = Object.entries(changes).filter(([name]) => Object.hasOwn(CHOICES, name));
  store.write({ ...store.read(), ...Object.fromEntries(known) });
  emit("settings:changed");
}

addEventListener("storage", ({ key }) => key === store.key && emit("settings:changed"));
listen("settings:changed", () => (html.dataset.theme = settings().theme));
