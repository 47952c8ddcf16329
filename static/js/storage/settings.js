import { emit, listen } from "../lib/events.js";
import { CHOICES, isChoice } from "./choices.js";
import { playerIds } from "./players.js";
import { asPlayer, Store } from "./store.js";
import { objectOf } from "./versioned.js";

/** @typedef {{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]} & {language: string}} Settings */

const DEFAULTS = {
  ...Object.fromEntries(Object.entries(CHOICES).map(([name, all]) => [name, all[0]])),
  language: "",
};
/** The device has one offline engine, so every player's store holds the same for these. */
const OF_THE_DEVICE = ["offline", "playOn"];
/** @type {Store<Record<string, unknown>>} */
const store = new Store(
  "settings",
  {},
  objectOf(() => true),
);

/** A setting or a choice from a later release is passed over and kept, so neither needs a version. */
export function settings() {
  const chosen = Object.entries(store.read()).filter(([name, value]) => isChoice(name, value));
  return /** @type {Settings} */ ({ ...DEFAULTS, ...Object.fromEntries(chosen) });
}

/** Of the settings that all players share, those that are not simply left at their defaults. */
export const deviceSettings = () => only(OF_THE_DEVICE, store.read());

/** @param {Record<string, unknown>} changes */
export function changeSettings(changes) {
  storeSettings(changes);
  emit("settings:changed");
}

/** @param {Record<string, unknown>} changes The page is not told, as they may be another player's. */
export function storeSettings(changes) {
  add(only(Object.keys(DEFAULTS), changes));
  const shared = only(OF_THE_DEVICE, changes);
  if (Object.keys(shared).length) playerIds().forEach((id) => asPlayer(id, () => add(shared)));
}

/**
 * Take over those that the player has not chosen. A default in `offered` is nobody's choice.
 * @type {(offered: Record<string, unknown>) => boolean} Whether there were any.
 */
export function fillInSettings(offered) {
  const names = Object.entries(DEFAULTS)
    .filter(([name, usual]) => !(name in store.read()) && (offered[name] ?? usual) !== usual)
    .map(([name]) => name);
  if (names.length) storeSettings(only(names, offered));
  return names.length > 0;
}

/** @param {Record<string, unknown>} changes */
const add = (changes) => store.write({ ...store.read(), ...changes });

/** @type {(names: string[], values: Record<string, unknown>) => Record<string, unknown>} */
function only(names, values) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
}

store.onChange(() => emit("settings:changed"));
listen("player:added", () => storeSettings(deviceSettings()));
