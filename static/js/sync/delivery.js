// Takes each turn from the queue to its answer, and keeps the record in step. It knows the page
// only through `Page`, and the routes only through their table. docs/protocol.md has the rules.
import { emit, nextEvent } from "../lib/events.js";
import { currentPlayerId } from "../storage/store.js";
import { SLOT_PATHS } from "./protocol.js";
import { EMPTY, isStillMeant, reduce, shouldReload } from "./queue.js";
import {
  adopt,
  gameFields,
  isStale,
  recordOf,
  setRecordAside,
  tagOf,
  writeRecord,
} from "./record.js";
import { leadingMoves, movesWaitingOn, storeWaitingMoves } from "./waiting.js";

/** @import {Fields} from "./protocol.js" */
/** @import {QueueEvent, Turn} from "./queue.js" */
/** @import {Game, Slot} from "./shown.js" */
/**
 * @typedef {object} TurnRoute
 * @property {"move" | "start" | "redraw" | "visit"} kind
 * @property {boolean} [returnsScreen] Its answer is a whole screen, and need not be the game's.
 * @property {(turn: Turn) => boolean} [canEnqueue] At the click. If not, the turn is never queued.
 * @property {((turn: Turn) => Fields | null)[]} [needs] As it is sent. Null drops the turn.
 * @property {((played: TurnResult) => unknown)[]} [after] In this order, before the game is drawn.
 * @property {(() => unknown)[]} [onceDrawn] For what needs the board and the message laid out.
 */
/**
 * @typedef {object} TurnResult
 * @property {Turn} turn
 * @property {Game} game
 * @property {Game} [shownBefore]
 * @property {import("./record.js").GameRecord} [recordBefore] Of the slot that it was posted to.
 */
/** @typedef {{status: number, html: string, isUpgraded: boolean}} Answer */
/**
 * @typedef {object} Page
 * @property {() => Game | undefined} shownGame None on a screen with no board.
 * @property {() => boolean} isScreenHidden
 * @property {() => number} elapsedMs
 * @property {(turn: Turn, fields: Fields, isWhole: boolean) => Promise<Answer>} post It never fails.
 * @property {(turn: Turn) => Promise<Answer>} fetchScreen Nor does this.
 * @property {(html: string, turn: Turn, isWhole: boolean) => Promise<Game | undefined>} swap
 * @property {(game: Game, turn?: Turn) => void} drawGame
 * @property {(html: string) => Promise<void>} showRefusal
 * @property {() => void} sayStale
 * @property {() => void} reload
 */

/** @type {<Route>(routes: Record<string, Route>, turn: {slot?: Slot, route: string}) => Route} */
export const routeOf = (routes, { slot = "game", route }) =>
  routes[SLOT_PATHS[slot] + route] ?? routes[route];

export class Delivery {
  #routes;
  #page;
  #queue = EMPTY;
  /** @type {Game | undefined} The last game drawn. None while the one that the page came with is hidden. */
  #drawn;
  /** Stored moves that this page did not write may be another tab's, and are left alone. */
  #hasStoredMoves = false;

  /**
   * @param {Record<string, TurnRoute>} routes
   * @param {Page} page
   */
  constructor(routes, page) {
    this.#routes = routes;
    this.#page = page;
  }

  get turns() {
    return this.#queue.turns;
  }

  /** @param {Turn} turn */
  enqueue(turn) {
    const { kind, canEnqueue = () => true } = routeOf(this.#routes, turn);
    // After Back, the old board stays for a moment, though the player has left it.
    const isLeft = this.turns.some(({ visit }) => visit?.mode === "replace");
    if ((kind === "move" && (isLeft || this.#page.isScreenHidden())) || !canEnqueue(turn)) return;
    const aim = kind === "move" && { slot: undefined, gameId: this.#page.shownGame()?.id };
    this.#dispatch({ type: "asked", turn: { ...turn, ...aim, askedAtMs: this.#page.elapsedMs() } });
  }

  /** @param {() => unknown} task It runs once no turn waits, and at once if none does. */
  async afterTurns(task) {
    while (this.turns.length) await nextEvent("queue:changed");
    await task();
  }

  /** @type {(game: Game, turn?: Turn) => void} Without a turn, the page came with this game. */
  draw(game, turn) {
    this.#drawn = game;
    this.#queue = reduce(this.#queue, { type: "shown", game });
    this.#page.drawGame(game, turn);
    // Post the moves that an earlier page left waiting, once "Who is playing?" has been answered.
    const isOpening = !turn || routeOf(this.#routes, turn).kind === "redraw";
    const moves = isOpening && !this.#page.shownGame()?.covered ? movesWaitingOn(game) : [];
    if (moves.length) this.#dispatch({ type: "recovered", moves });
  }

  /** @param {QueueEvent} event */
  #dispatch(event) {
    const [underWay] = this.turns;
    this.#queue = reduce(this.#queue, event);
    const [next] = this.turns;
    if (next && next !== underWay) {
      const finish = (/** @type {unknown} */ outcome) =>
        this.isOvertaken(next) || this.#dispatch({ type: "finished", stale: outcome === "stale" });
      this.#deliver(next).catch(reportError).then(finish);
    }
    const moves = leadingMoves(this.turns);
    if (this.#drawn && (moves.length || this.#hasStoredMoves))
      storeWaitingMoves(this.#drawn, moves);
    this.#hasStoredMoves = moves.length > 0;
    emit("queue:changed", this.turns);
    if (shouldReload(this.#queue)) this.#page.reload();
  }

  /** @type {(turn: Turn) => Promise<"stale" | void>} */
  async #deliver(asked) {
    const shown = this.#page.shownGame();
    const turn = { ...asked, slot: asked.slot ?? shown?.slot };
    const route = routeOf(this.#routes, turn);
    const { kind, needs = [], after = [], onceDrawn = [] } = route;
    if (kind === "visit") return this.#visit(turn);
    if (kind === "move" ? !isStillMeant(this.#queue, turn, shown) : !turn.slot) return;
    if (kind === "move" && shown && isStale(shown)) return this.#redrawStale();
    const needed = needs.map((need) => need(turn));
    if (needed.includes(null)) return;

    const recordBefore = recordOf(turn.slot);
    const brought = this.#gameToBring(turn.slot, kind);
    const time = String(Math.min(turn.askedAtMs ?? 0, this.#page.elapsedMs()));
    const fields = Object.assign({ ...turn.values, ...brought, time, keep_odds: "on" }, ...needed);
    const isWhole = Boolean(turn.visit ?? route.returnsScreen) || turn.slot !== shown?.slot;
    const answer = await this.#page.post(turn, fields, isWhole);
    if (this.isOvertaken(turn)) return;

    // This tab's post hung while another tab played on, so its answer is about a game that is gone.
    if (tagOf(recordOf(turn.slot)) !== tagOf(recordBefore)) {
      return kind === "move" ? this.#redrawStale() : this.#deliver(turn);
    }
    // The record cannot be read, so the cookie's game is the best that there is.
    const isUnreadable = answer.status === 400 && kind === "redraw" && recordBefore?.saved;
    if (isUnreadable && turn.slot && setRecordAside(turn.slot) && !recordOf(turn.slot))
      await this.#deliver(turn);

    const game = await this.#show(answer, turn, isWhole);
    if (!game) return;
    if (game.slot && kind !== "redraw") writeRecord(game.slot, game, { route: turn.route });
    else if (game.slot && !brought) adopt(game.slot, game);
    for (const action of after) action({ turn, game, shownBefore: shown, recordBefore });
    this.draw(game, turn);
    for (const action of onceDrawn) action();
  }

  /** @param {Turn} turn It opens a screen that shows no slot's game. */
  async #visit(turn) {
    const answer = await this.#page.fetchScreen(turn);
    if (this.isOvertaken(turn)) return;
    const exercise = await this.#show(answer, turn, true);
    if (exercise) this.draw(exercise, turn);
  }

  /** @param {Turn} turn Only a visit can leave the queue while it is under way. */
  isOvertaken({ visit }) {
    return visit !== undefined && visit !== this.turns[0]?.visit;
  }

  /** @type {(answer: Answer, turn: Turn, isWhole: boolean) => Promise<Game | void>} */
  #show({ status, html, isUpgraded }, turn, isWhole) {
    if (status !== 200) return this.#page.showRefusal(html);
    if (isUpgraded) this.#queue = reduce(this.#queue, { type: "upgraded" });
    return this.#page.swap(html, turn, isWhole);
  }

  /** @type {(slot: Slot | undefined, kind: string) => Fields | undefined} None if the device knows of no game there, so that the server draws the cookie's. */
  #gameToBring(slot, kind) {
    const isOwn = this.#drawn && (this.#drawn.player ?? currentPlayerId()) === currentPlayerId();
    const drawn = isOwn ? this.#drawn : undefined;
    const isUnknown = !recordOf(slot) && drawn?.slot !== slot;
    return kind === "redraw" && isUnknown ? undefined : gameFields(slot, drawn);
  }

  /** @type {() => Promise<"stale">} */
  async #redrawStale() {
    await this.#deliver({ route: "resume" });
    this.#page.sayStale();
    return "stale";
  }
}
