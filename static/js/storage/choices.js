/** Each setting's values, the default first. */
export const CHOICES = {
  theme: ["system", "light", "dark"],
  skin: ["modern", "classic", "contrast"],
  cellSize: ["fit", "small", "medium", "large", "huge"],
  longPress: ["350", "120", "200", "500"],
  questionMarks: [false, true],
  turn: [true, false], // "Rotate wide boards". Backups hold this name.
  shortcuts: [true, false],
  offline: [true, false],
  playOn: ["automatic", "away", "always"],
  autoFlag: [false, true],
  dimFinished: [false, true],
  minesLeft: [false, true],
  hideClock: [false, true],
  ghosts: [true, false],
  keysAtPointer: [false, true],
  sounds: [false, true],
  gentleHints: [false, true],
};

/** @type {(name: string, value: unknown) => boolean} Any language will do, as one can be added. */
export function isChoice(name, value) {
  if (name === "language") return typeof value === "string" && /^[\w-]{0,35}$/.test(value);
  return Object.entries(CHOICES).some(
    ([known, all]) => known === name && all.some((one) => one === value),
  );
}
