// Who was how far at which moment of a race, as pure functions.

/**
 * @typedef {object} Run One player's way through a board.
 * @property {number} ms
 * @property {number[]} shares Of the board, at evenly spaced moments from its start to its end.
 */

/** The lead is looked at this often. Any more, and it would flicker between two who are level. */
const MOMENTS = 40;
/** Time is won over a stretch of this many tenths of the board. */
const STRETCH = 2;

/** @param {Run} run */
const lastShare = ({ shares }) => shares[shares.length - 1];

/** @type {(run: Run, ms: number) => number} */
export function shareAt(run, ms) {
  if (ms >= run.ms) return lastShare(run);
  const place = (ms / run.ms) * (run.shares.length - 1);
  const [before, after] = run.shares.slice(Math.floor(place));
  return before + (after - before) * (place % 1);
}

/** @type {(run: Run, share: number) => number} When it first got that far, which it must have. */
function timeTo({ ms, shares }, share) {
  const after = shares.findIndex((each) => each >= share);
  if (!after) return 0;
  const short = (shares[after] - share) / (shares[after] - shares[after - 1]);
  return ((after - short) / (shares.length - 1)) * ms;
}

/** @type {<R extends Run>(runs: R[]) => R[]} Whoever got further, and then whoever was quicker. */
export const inOrderOfFinish = (runs) =>
  runs.toSorted((a, b) => lastShare(b) - lastShare(a) || a.ms - b.ms);

/**
 * Each spell in the lead, until the first has cleared the board. Whoever hits a mine is out.
 * @type {<R extends Run>(runs: R[]) => {run: R, from: number, to: number}[]}
 */
export function leads(runs) {
  const [first] = inOrderOfFinish(runs);
  const end = lastShare(first) === 1 ? first.ms : Math.max(...runs.map(({ ms }) => ms));
  /** @type {{run: typeof first, from: number, to: number}[]} */
  const spells = [];
  for (let moment = 1; moment <= MOMENTS; moment++) {
    const [last, to] = [spells.at(-1), end * (moment / MOMENTS)];
    // Of two who are level, the one who led stays ahead.
    const running = [last?.run ?? first, ...runs].filter(({ ms }) => ms >= to);
    const [run] = running.sort((a, b) => shareAt(b, to) - shareAt(a, to));
    if (last?.run === run) last.to = to;
    else spells.push({ run, from: last?.to ?? 0, to });
  }
  return spells;
}

/**
 * The stretch of the board on which one took most time out of the other, if there is any.
 * @type {(one: Run, other: Run) => {from: number, to: number, ms: number} | undefined}
 */
export function greatestGain(one, other) {
  const [start, end] = [one.shares[0], Math.min(lastShare(one), lastShare(other))];
  const gapAt = (/** @type {number} */ share) => timeTo(other, share) - timeTo(one, share);
  const stretches = Array.from({ length: 11 - STRETCH }, (_, tenth) => ({
    from: Math.max(tenth / 10, start),
    to: Math.min((tenth + STRETCH) / 10, end),
  }));
  return stretches
    .filter(({ from, to }) => from < to)
    .map(({ from, to }) => ({ from, to, ms: gapAt(to) - gapAt(from) }))
    .filter(({ ms }) => ms > 0)
    .sort((a, b) => b.ms - a.ms)[0];
}
