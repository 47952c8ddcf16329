// A player's name and colour, as pure functions.
import { isText } from "./versioned.js";

/** In code points, which every browser counts alike. */
export const LONGEST_NAME = 20;
/** As in the Players screen and players.css. */
export const COLOURS = ["blue", "red", "green", "yellow", "purple", "orange", "pink", "grey"];

/** Controls, halves of characters, and the marks that would turn the text after a name around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** @param {string} typed */
export function tidyName(typed) {
  return typed.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ").trim().normalize();
}

/** @param {string} name A tidy one. The answer names a message, if there is anything to say. */
export function faultInName(name) {
  if (!VISIBLE.test(name)) return "name.missing";
  return [...name].length > LONGEST_NAME ? "name.tooLong" : undefined;
}

/** @param {any} value */
export const isName = (value) => isText(value) && value === tidyName(value) && !faultInName(value);

/** @param {string} name Names that differ only in case or width have the same. */
export const nameKey = (name) => name.normalize("NFKC").toLowerCase();

/** @type {(one: string, other: string) => boolean} */
export const isSameName = (one, other) => nameKey(one) === nameKey(other);

/** @param {string} name A flag takes two code points, and a letter keeps its accents. */
export const initialOf = (name) => name.match(/\p{Regional_Indicator}{2}|.\p{M}*/u)?.[0] ?? "";
