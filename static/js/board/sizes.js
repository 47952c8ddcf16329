// How large a board's cells are in a given room, as pure functions.

/** @typedef {{width: number, height: number}} Room */
/** @typedef {{width: number, height: number, hex: boolean}} Shape */
/**
 * @typedef {object} Sizes In pixels for each cell.
 * @property {boolean} rotated The board lies on its side.
 * @property {number} usual Until the player zooms.
 * @property {number} whole The most that shows all of the board.
 */

/** @type {Record<string, number>} */
const CHOSEN_PX = { small: 22, medium: 30, large: 40, huge: 52 };
const SMALLEST_PX = 20;
const COMFORTABLE_PX = 28;
const ROOMY_PX = 36;
const LARGEST_PX = 64;
/** A tablet is held closer than a monitor stands, and its board should fill it. */
const LARGEST_BY_TOUCH_PX = 112;
/** Hex rows interlock, so each is this much of a cell below the last. */
const HEX_PITCH = Math.sqrt(3) / 2;

/** @type {(shape: Shape, room: Room, wishes: {turn: boolean, cellSize: string, byTouch: boolean}) => Sizes} */
export function sizesFor({ width, height, hex }, room, { turn, cellSize, byTouch }) {
  const [across, down] = hex ? [width + 0.5, (height + 1 / 3) * HEX_PITCH] : [width, height];
  const largest = byTouch ? LARGEST_BY_TOUCH_PX : LARGEST_PX;
  const upright = fitted(across, down, room, largest);
  const onItsSide = fitted(down, across, room, largest);
  const isTooWide = across > down && across * (CHOSEN_PX[cellSize] ?? ROOMY_PX) > room.width;
  const rotated = turn && isTooWide && onItsSide.whole > upright.whole;
  const { usual, whole } = rotated ? onItsSide : upright;
  return { rotated, usual: CHOSEN_PX[cellSize] ?? usual, whole };
}

/** @type {(across: number, down: number, room: Room, largest: number) => Omit<Sizes, "rotated">} */
function fitted(across, down, room, largest) {
  const whole = clamp(Math.floor(Math.min(room.width / across, room.height / down)), 1, largest);
  // A board that must pan anyway fills the width if it can, and then pans only up and down.
  const panning = clamp(Math.floor(room.width / across), SMALLEST_PX, COMFORTABLE_PX);
  return { usual: whole >= SMALLEST_PX ? whole : panning, whole };
}

/** @type {(px: number, sizes: Sizes) => number} The nearest size that a pinch may reach. */
export function withinZoom(px, { usual, whole }) {
  return clamp(px, Math.min(usual, whole), Math.max(usual, LARGEST_PX));
}

/** @type {(px: number, sizes: Sizes) => number} The Zoom button goes between all and a part. */
export function otherZoom(px, { usual, whole }) {
  if (px > whole) return Math.min(usual, whole);
  if (px > usual) return usual;
  return usual > whole ? usual : Math.max(ROOMY_PX, px);
}

/** @type {(value: number, least: number, most: number) => number} */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
