"""What a player feels, in Chromium over loopback."""

import json
from pathlib import Path
from random import uniform
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.games import EXPERT, encoded, whole_game
from benchmarks.report import figure, percentile, timed_ms
from minesweeper.rules.cells import first
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action
from tests import chromium
from tests.server import Server

# Two times from the release of the button: until `selector` matches, and until the page's scripts
# have finished with that change and it is laid out, ready for the next frame.
_WATCH = """(selector) => {
  let released;
  addEventListener("pointerup", (event) => (released = event.timeStamp), { once: true });
  window.took = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      watcher.disconnect();
      const changed = performance.now() - released;
      scheduler.postTask(() => {
        document.body.getBoundingClientRect();
        resolve([changed, performance.now() - released]);
      }, { priority: "user-blocking" });
    });
    watcher.observe(document.body, { attributes: true, childList: true, subtree: true });
  });
}"""
_TRANSFERRED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .reduce((total, { transferSize }) => total + transferSize, 0)"""
# A hand holds the button this long, and lets go at no particular point in a frame.
_PRESS_MS = (50, 100)


class Click(NamedTuple):
    changed_ms: float
    laid_out_ms: float


def run() -> None:
    server = Server(Path.cwd())
    states = list(whole_game(EXPERT, seed=1))
    try:
        with sync_playwright() as playwright:
            browser = chromium.launch(playwright)
            first_load(browser, server, states[len(states) // 2])
            online(browser, server, states)
            flood(browser, server)
            long_history(browser, server, states[-2])
            offline(browser, server, states)
    finally:
        server.stop()


def open_game(browser: Browser, server: Server, game: Game) -> Page:
    for context in browser.contexts:
        context.close()
    page = browser.new_context().new_page()
    page.request.post(f"{server.url}resume", form={"device": "on", "saved": encoded(game)})
    page.goto(server.url)
    return page


def ready_page(browser: Browser, server: Server, game: Game) -> Page:
    page = open_game(browser, server, game)
    page.wait_for_selector("[data-offline=ready]")
    return page


def click(page: Page, target: str, until: str = "") -> Click:
    page.evaluate(_WATCH, until or f"{target}[data-state=open]")
    page.hover(target)
    page.mouse.down()
    page.wait_for_timeout(uniform(*_PRESS_MS))
    page.mouse.up()
    return Click(*page.evaluate("took"))


def clicks_of(page: Page, won: Game, skip: int = 0) -> list[Click]:
    reveals = [move.cell for move in won.moves if move.action is Action.REVEAL]
    return [click(page, f"#c{cell}") for cell in reveals[skip:]]


def first_load(browser: Browser, server: Server, game: Game) -> None:
    transferred = open_game(browser, server, game).evaluate(_TRANSFERRED)
    figure("first load of an Expert game under way", transferred / 1000, "kB", most=60)


def online(browser: Browser, server: Server, states: list[Game]) -> None:
    changed, laid_out = zip(
        *clicks_of(ready_page(browser, server, states[0]), states[-1]), strict=True
    )
    figure(f"release to changed cell, median of {len(changed)}", median(changed), "ms", most=16)
    figure("release to changed cell, 95th percentile", percentile(changed, 95), "ms", most=32)
    figure("release to laid out, median", median(laid_out), "ms")
    figure("release to laid out, 95th percentile", percentile(laid_out, 95), "ms")


def flood(browser: Browser, server: Server) -> None:
    game = Game.practice_on(Layout(Grid(50, 40), mines=1))
    times = [click(ready_page(browser, server, game), "#c220").laid_out_ms for _ in range(5)]
    figure("flood of all of 50x40, median of 5", median(times), "ms", most=250)


def long_history(browser: Browser, server: Server, nearly_won: Game) -> None:
    page = ready_page(browser, server, nearly_won)
    ends = [(n, 1_700_000_000_000 + 1000 * n, 90_000 + n * 7919 % 60_000) for n in range(20_000)]
    rows = [[f"{n:016x}", at, "expert", "won", ms, 170, 250, "mouse", ""] for n, at, ms in ends]
    stored = json.dumps({"version": 1, "data": rows}, separators=(",", ":"))
    page.evaluate("(text) => localStorage.setItem('minesweeper/history', text)", stored)
    page.reload()
    page.wait_for_selector("[data-offline=ready]")
    page.evaluate("() => new Promise(requestIdleCallback)")
    last_cell = first(nearly_won.layout.safe & ~nearly_won.position.opened)
    finishing = click(page, f"#c{last_cell}", until="#standing:not(:empty)")
    figure("20,000 games: finishing one more", finishing.laid_out_ms, "ms", most=100)
    opening = click(page, "[data-opens=statistics]", until="#statistics[open]")
    figure("20,000 games: opening Statistics", opening.laid_out_ms, "ms", most=100)
    figure("20,000 games: storage", len(stored) / 1e6, "M", most=2.5)


def offline(browser: Browser, server: Server, states: list[Game]) -> None:
    page = ready_page(browser, server, states[0])
    server.stop()
    cell = next(move.cell for move in states[-1].moves if move.action is Action.REVEAL)
    figure("offline, the first move", timed_ms(click, page, f"#c{cell}") / 1000, "s")
    clicks = [each.laid_out_ms for each in clicks_of(page, states[-1], skip=1)]
    figure("offline, later moves, median", median(clicks), "ms")
    figure("offline, later moves, 95th percentile", percentile(clicks, 95), "ms", most=50)
    figure("offline, later moves, worst", max(clicks), "ms")
