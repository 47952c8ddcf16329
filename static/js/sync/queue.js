// The queue of turns, as pure functions. Turns go out one at a time, in the order asked, since
// each brings the game that the one before it made.

/** @import {Visit} from "../screens/state.js" */
/** @import {Game, Slot} from "./shown.js" */
/**
 * A request that waits in the queue.
 * @typedef {object} Turn
 * @property {string} route
 * @property {Slot} [slot] Without one, it goes to the slot that is on show when it is sent.
 * @property {Record<string, string | File>} [values] Of its form.
 * @property {Visit} [visit] It opens the screen at that address.
 * @property {import("../screens/navigation.js").Script} [script] Of that screen.
 * @property {string} [gameId] Of a move: the game that the player was looking at.
 * @property {number} [askedAtMs] On the game's clock.
 * @property {number} [press] Both halves of a double click on its control have the same.
 * @property {TimedVerb[]} [gestures] Those made while another turn is under way share one turn.
 */
/** @typedef {{verb: string, cell: number, ms: number, input: import("../clock/timer.js").Input}} TimedVerb */
/**
 * @typedef {object} Queue
 * @property {Turn[]} turns The first is under way.
 * @property {string} blankId The game on show, if it arrived with every cell covered.
 * @property {boolean} outOfDate The server has been upgraded since the page loaded.
 */
/**
 * @typedef {{type: "asked", turn: Turn}
 *   | {type: "recovered", moves: Turn[]}
 *   | {type: "shown", game: Game}
 *   | {type: "finished", stale?: boolean}
 *   | {type: "upgraded"}} QueueEvent
 */

/** As in minesweeper/play/turns.py. */
export const MAX_BATCH = 50;

/** @type {Queue} */
export const EMPTY = { turns: [], blankId: "", outOfDate: false };

/** @type {(queue: Queue, event: QueueEvent) => Queue} */
export function reduce(queue, event) {
  switch (event.type) {
    case "asked":
      return { ...queue, turns: withTurn(notOvertaken(queue.turns, event.turn), event.turn) };
    case "recovered": // They were made before any turn that has been asked for on this page.
      return { ...queue, turns: queue.turns.toSpliced(1, 0, ...event.moves) };
    case "shown": {
      const { id, status } = event.game;
      return { ...queue, blankId: id === queue.blankId || status === "ready" ? id : "" };
    }
    case "finished": {
      // In a stale tab, every waiting move was aimed at a board that is gone. New game still holds.
      const rest = queue.turns.slice(1);
      const turns = event.stale ? rest.filter(({ gameId }) => !gameId) : rest;
      return { ...queue, turns };
    }
    case "upgraded":
      return { ...queue, outOfDate: true };
  }
}

/**
 * The player presses Review and, before it has come, New game. The later wish wins, and does not
 * wait. After Back, though, the address has changed already, so only another visit overtakes that.
 * @type {(turns: Turn[], later: Turn) => Turn[]}
 */
function notOvertaken(turns, later) {
  if (later.route === "resume" && !later.visit) return turns; // the page asks for that by itself
  return turns.filter(({ visit }) => !visit || (!later.visit && visit.mode !== "push"));
}

/** @type {(turns: Turn[], turn: Turn) => Turn[]} */
function withTurn(turns, turn) {
  const last = turns.at(-1);
  if (!last?.gestures || !turn.gestures || last === turns[0]) return [...turns, turn];
  const gestures = [...last.gestures, ...turn.gestures];
  if (last.gameId !== turn.gameId || gestures.length > MAX_BATCH) return [...turns, turn];
  return [...turns.slice(0, -1), { ...last, gestures }];
}

/**
 * The player presses "Back to my unfinished game" and clicks a cell before the answer. That click
 * must not land on a board that they have not seen. After New game it may: blank boards look alike.
 * @type {(queue: Queue, move: Turn, shown?: Game) => boolean}
 */
export function isStillMeant({ blankId }, { gameId }, shown) {
  return shown !== undefined && !shown.covered && [gameId, blankId].includes(shown.id);
}

/** @type {(queue: Queue) => boolean} After an upgrade, reload only once the queue is empty. */
export const shouldReload = ({ outOfDate, turns }) => outOfDate && !turns.length;
