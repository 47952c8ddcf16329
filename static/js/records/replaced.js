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

/** @param {{revision?: number}} game By now the player means to play it: it was no stray N. */
export const hasProgress = ({ revision = 0 }) => revision > 8;

/**
 * @param {Replaced[]} waiting
 * @param {{before?: Copy, game: Game, route: string}} turn The slot's game before it, and after.
 * @returns {Replaced[]}
 */
export function waitingAfter(waiting, { before, game, route }) {
  // Once a real game has progress, the player has moved on and nothing waits. For a daily that is
  // so from its start: going back to an older game would throw away the day's one counted attempt.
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
