import { html } from "./dom.js";
import { Store } from "./storage.js";

/** Each setting's values, the default first. */
const CHOICES = {
  theme: ["system", "light", "dark"],
  cellSize: ["fit", "small", "medium", "large", "huge"],
  longPress: ["350", "200", "500"],
  questionMarks: [false, true],
  turn: [true, false],
  shortcuts: [true, false],
  offline: [true, false],
};

/** @typedef {{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]}} Settings */

const DEFAULTS = Object.fromEntries(Object.entries(CHOICES).map(([name, all]) => [name, all[0]]));
const store = new Store("settings", /** @type {Partial<Settings>} */ ({}), areSettings);

/** @param {any} value */
export function areSettings(value) {
  /** @type {[string, unknown[]][]} */
  const choices = Object.entries(CHOICES);
  const isAllowed = choices.every(([name, all]) => [undefined, ...all].includes(value?.[name]));
  return value?.constructor === Object && isAllowed;
}

export function settings() {
  return /** @type {Settings} */ ({ ...DEFAULTS, ...store.read() });
}

/** @param {Record<string, unknown>} changes */
export function changeSettings(changes) {
  const known = Object.entries(changes).filter(([name]) => Object.hasOwn(CHOICES, name));
  store.write({ ...store.read(), ...Object.fromEntries(known) });
  document.dispatchEvent(new Event("settings:changed"));
}

/** @param {() => void} listener */
export function onSettings(listener) {
  document.addEventListener("settings:changed", listener);
  addEventListener("storage", ({ key }) => key === store.key && listener());
}

onSettings(() => (html.dataset.theme = settings().theme));
