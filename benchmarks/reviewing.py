"""A review as the player waits for it, in Chromium, and ZiNi beside ms_toollib's."""

from pathlib import Path
from random import Random
from statistics import mean, median

import ms_toollib
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.games import EXPERT, LARGEST, paced_game
from benchmarks.pages import click, ready_page
from benchmarks.report import figure, percentile, timed_ms
from minesweeper.analysis.zini import zini
from minesweeper.formats import recording
from minesweeper.rules.cells import cells_of, has
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from tests import chromium
from tests.server import Server

GAMES = 10
LAYOUTS = 1000

# From the key until the step's comment is in the page and laid out. The board has moved before.
_STEP_BACK = """() => new Promise((resolve) => {
  const began = performance.now();
  document.addEventListener("htmx:finally:request", () => {
    document.body.getBoundingClientRect();
    resolve(performance.now() - began);
  }, { once: true });
  const key = new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true });
  document.activeElement.dispatchEvent(key);
})"""
# The game was not played in this page, so its journal lacks the moves that the cookie has lost.
_KEEP_NOTES = """(notes) => {
  const [id] = document.querySelector("#saved [name=revision]").value.split(".");
  localStorage["minesweeper/journals"] = JSON.stringify({ version: 1, data: { [id]: notes } });
}"""


def run() -> None:
    against_toollib()
    server = Server(Path.cwd())
    try:
        with sync_playwright() as playwright:
            browser = chromium.launch(playwright)
            expert(browser, server)
            largest(browser, server)
    finally:
        server.stop()


def against_toollib() -> None:
    layouts = [random_layout(Random(seed)) for seed in range(LAYOUTS)]
    differing = sum(zini(layout) != toollib_zini(layout) for layout in layouts)
    figure(f"ZiNi unlike ms_toollib's, of {LAYOUTS} random boards", differing, "", most=0)
    experts = [paced_game(EXPERT, seed).layout for seed in range(GAMES)]
    figure("ZiNi of Expert, mean", mean(timed_ms(zini, layout) for layout in experts), "ms")


def random_layout(random: Random) -> Layout:
    grid = Grid(random.randint(5, 30), random.randint(5, 24))
    mine_count = max(round(grid.size * random.uniform(0.05, 0.35)), 1)
    return Layout(grid, cells_of(random.sample(range(grid.size), mine_count)))


def toollib_zini(layout: Layout) -> int:
    width, size = layout.grid.width, layout.grid.size
    cells = [-1 if has(layout.mines, cell) else layout.number(cell) for cell in range(size)]
    rows = [cells[start : start + width] for start in range(0, size, width)]
    return ms_toollib.cal_zini(rows)  # type: ignore[call-arg]  # its stub has an argument too many


def expert(browser: Browser, server: Server) -> None:
    openings, steps = [], []
    for seed in range(GAMES):
        game = paced_game(EXPERT, seed)
        page = ready_page(browser, server, game)
        openings.append(opening_ms(page, game))
        steps += [page.evaluate(_STEP_BACK) for _ in game.moves]
    figure(f"opening an Expert review, median of {GAMES}", median(openings), "ms")
    figure("opening an Expert review, worst", max(openings), "ms", most=1000)
    figure(f"a step with its comment, median of {len(steps)}", median(steps), "ms", most=50)
    figure("a step with its comment, 95th percentile", percentile(steps, 95), "ms", most=50)
    figure("a step with its comment, 99th percentile", percentile(steps, 99), "ms")
    figure("a step with its comment, worst", max(steps), "ms")


def largest(browser: Browser, server: Server) -> None:
    game = paced_game(LARGEST, seed=1)
    page = ready_page(browser, server, game)
    page.evaluate(_KEEP_NOTES, " ".join(recording.notes_to_keep(game)))
    figure(f"opening a 50x40 review of {len(game.moves)} moves", opening_ms(page, game), "ms")
    steps = [page.evaluate(_STEP_BACK) for _ in range(200)]
    figure("a 50x40 step with its comment, median of the last 200", median(steps), "ms")


def opening_ms(page: Page, game: Game) -> float:
    whole_game = f"#timeline [max='{len(game.moves)}'][aria-valuetext]"
    return click(page, "#review-game", until=whole_game).laid_out_ms
