// A game's pace: the share of its board that was cleared at evenly spaced moments, from its start to
// its end. It is stored and sent as one character for each share. All of this is pure.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const WHOLE = DIGITS.length - 1;

/** @param {unknown} value */
export const isPace = (value) => typeof value === "string" && /^[\w-]{2,101}$/.test(value);

/** @param {number[]} shares Rounded down, so that only a cleared board is whole. */
export const toPace = (shares) => shares.map((share) => DIGITS[Math.floor(share * WHOLE)]).join("");

/** @param {string} pace */
export const sharesOf = (pace) => [...pace].map((digit) => DIGITS.indexOf(digit) / WHOLE);
