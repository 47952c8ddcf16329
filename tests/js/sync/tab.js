// A tab with the real Delivery in it, and a server that knows only enough to be played against.
// A game's text is "ID.REVISION:MOVES". Every answer waits until the test lets it through.
import { setImmediate as nextTask } from "node:timers/promises";

import "../browser.js";

import { Delivery } from "../../../static/js/sync/delivery.js";
import { currentPlayerId } from "../../../static/js/storage/store.js";

const ROUTES = {
  move: { kind: "move" },
  refused: { kind: "move", canEnqueue: () => false },
  unneeded: { kind: "move", needs: [() => null] },
  new: { kind: "start" },
  resume: { kind: "redraw" },
  visit: { kind: "visit" },
};

let ids = 0;

export function game(saved, more) {
  const [tag] = saved.split(":");
  const [id, revision] = tag.split(".");
  const status = revision === "0" ? "ready" : "playing";
  const known = { id, tag, saved, status, revision: Number(revision), playing: revision !== "0" };
  return {
    ...known,
    slot: "game",
    player: currentPlayerId(),
    signature: "signed",
    practice: false,
    day: "",
    ...more,
  };
}

function play(route, { saved, cell }, cookie) {
  const text = saved ?? cookie ?? "blank";
  if (text === "damaged") return undefined;
  if (route === "new") return `new${++ids}.1:`;
  if (text === "blank") return `blank${++ids}.0:`;
  const { id, revision } = game(text);
  return route === "move" ? `${id}.${revision + 1}:${text.split(":")[1]}${cell}` : text;
}

export class Tab {
  posts = [];
  wholeScreens = [];
  /** The addresses of the screens that have come on show. */
  visited = [];
  said = [];
  isHidden = false;
  isUpgraded = false;
  reloads = 0;
  /** The game that the server would find in the cookie. */
  cookie;
  #waiting = [];

  /** @param shown The game that the page came with. It is drawn, unless it is to be fetched. */
  constructor(shown, { isDrawn = true } = {}) {
    this.shown = shown;
    this.delivery = new Delivery(ROUTES, {
      shownGame: () => this.shown,
      isScreenHidden: () => this.isHidden,
      elapsedMs: () => 0,
      post: ({ slot, route }, fields, isWhole) => {
        this.wholeScreens.push(isWhole);
        this.posts.push({ slot, route, ...fields });
        return new Promise((resolve) => this.#waiting.push({ slot, route, fields, resolve }));
      },
      fetchScreen: () => new Promise((resolve) => this.#waiting.push({ resolve })),
      swap: async (html, { visit }) => {
        if (visit) this.visited.push(visit.address);
        return (this.shown = html ? JSON.parse(html) : undefined);
      },
      drawGame: () => {},
      showRefusal: async (html) => void this.said.push(html),
      sayStale: () => this.said.push("stale"),
      reload: () => this.reloads++,
    });
    if (isDrawn) this.delivery.draw(shown);
  }

  get moves() {
    return this.shown.saved.split(":")[1];
  }

  click(...cells) {
    for (const cell of cells) this.delivery.enqueue({ route: "move", values: { cell } });
    return this;
  }

  enqueue(route, slot = "game") {
    this.delivery.enqueue({ route, slot });
    return this;
  }

  visit(address, mode = "push") {
    const isGame = address === "/";
    this.delivery.enqueue({
      ...(isGame ? { route: "resume", slot: "game" } : { route: "visit" }),
      visit: { address, mode },
    });
    return this;
  }

  /** Let one answer through: the server's own, or else a fault with this status. */
  async answer(status) {
    await nextTask();
    const { slot, route, fields, resolve } = this.#waiting.shift();
    if (!route) {
      resolve({ status: status ?? 200, html: "" });
      return nextTask();
    }
    const saved = play(route, fields, this.cookie);
    if (status || !saved) resolve({ status: status ?? 400, html: "refused" });
    else
      resolve({
        status: 200,
        html: JSON.stringify(game(saved, { slot })),
        isUpgraded: this.isUpgraded,
      });
    await nextTask();
  }

  async settle() {
    await nextTask();
    while (this.#waiting.length) await this.answer();
    return this;
  }
}
