// Which unfinished games a slot keeps for the player to go back to, as a pure function: the one
// that was left last, and behind it at most one that is worth more.

/** @import {Game} from "../game/shown.js" */
/** @import {Copy} from "../sync/copies.js" */
/**
 * @typedef {object} Replaced
 * @property {string} saved
 * @property {string} [id]
 * @property {string} [day] Of a daily board.
 * @property {number} worth A real game is worth more than practice, and progress breaks a tie.
 * @property {string} [replayId] The practice game on the same mines, if there is one.
 * @property {boolean} [rehearsed] That practice was played, so going back is assisted play.
 */

const REAL_GAME = 2;

/** @param {Replaced} replaced */
export const counts = ({ worth }) => worth >= REAL_GAME;

/** @param {{revision?: number}} game After this many changes, starting it was no slip. */
export const hasProgress = ({ revision = 0 }) => revision > 8;

/**
 * @param {Replaced[]} waiting
 * @param {{before?: Copy, game: Game, route: string}} turn The slot's game before it, and after.
 * @returns {Replaced[]}
 */
export function waitingAfter(waiting, { before, game, route }) {
  // Progress in a real game shows that the player has moved on. A daily that counts shows it at
  // once: going back would discard it, and its next attempt could only be practice.
  if (!game.practice && (game.slot === "daily" || hasProgress(game))) return [];
  const others = waiting.filter(({ id }) => id !== game.id);
  const wentBack = others.length < waiting.length;
  const wasReplaced = before && before.id !== game.id && !wentBack;
  return (wasReplaced ? withLeft(before, waiting) : others).map((each) => {
    const isReplayed = route === "replay" && [each.id, each.replayId].includes(before?.id);
    const replayId = isReplayed ? game.id : each.replayId;
    const rehearsed = each.rehearsed || (replayId === game.id && game.revision > 1);
    return { ...each, replayId, rehearsed };
  });
}

/** @type {(left: Copy, waiting: Replaced[]) => Replaced[]} */
function withLeft(left, waiting) {
  if (!left.playing || (left.practice && left.revision === 1)) return waiting;
  const worth = (left.practice ? 0 : REAL_GAME) + Number(hasProgress(left));
  const worthMore = waiting.filter((other) => other.worth > worth);
  return [...worthMore.slice(0, 1), { saved: left.saved, id: left.id, day: left.day, worth }];
}
