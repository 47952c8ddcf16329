"""The analysis board on Expert positions: an edit in Chromium, a proof, and the ranking."""

from bisect import bisect_left
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from benchmarks.games import EXPERT, whole_game
from benchmarks.report import figure, percentile
from benchmarks.solving import forced_guesses, largest_gap, toollib_board
from minesweeper.formats import diagram_code
from minesweeper.logic.budget import Budget
from minesweeper.logic.diagrams import Findings, diagram_of, study
from minesweeper.logic.layouts import Layouts
from minesweeper.logic.odds import find_odds
from minesweeper.logic.ranking import rank
from minesweeper.rules.diagram import Diagram
from tests import chromium
from tests.server import Server

GAMES = 15
ENDGAME_SIZES = (200, 750, 2000, 5000)  # in layouts

# From a key on a cell until the answer is in the page and laid out.
_PRESS = """([cell, key]) => new Promise((resolve) => {
  const element = document.getElementById(`c${cell}`);
  element.focus();
  const began = performance.now();
  document.addEventListener("analysis:answer-drawn", () => setTimeout(() => {
    document.body.getBoundingClientRect();
    resolve(performance.now() - began);
  }), { once: true });
  element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
})"""


def run() -> None:
    games = [game for seed in range(GAMES) for game in list(whole_game(EXPERT, seed))[:-1:10]]
    diagrams = [diagram_of(game) for game in games]
    gaps = []
    for game, diagram in zip(games, diagrams, strict=True):
        found = study(diagram, Budget())
        assert isinstance(found, Findings)
        gaps.append(largest_gap(found.odds, toollib_board(game)))
    figure("odds, largest difference from ms_toollib", max(gaps), "", most=0.0001)
    ranking()
    server = Server(Path.cwd())
    try:
        with sync_playwright() as playwright:
            editing(chromium.launch(playwright).new_page(), server.url, diagrams)
    finally:
        server.stop()


def editing(page: Page, url: str, diagrams: list[Diagram]) -> None:
    """In each position, a number is mistyped and then put right, and a proof is asked for."""
    random = Random(0)
    times: dict[str, list[float]] = defaultdict(list)
    for diagram in diagrams:
        page.goto(f"{url}/analysis?position={diagram_code.encode(diagram)}")
        page.wait_for_selector("#board[data-fitted]")
        number = random.choice(diagram.clues.numbers)
        for name, digit in ("a wrong number", number.mines % 8 + 1), ("an edit", number.mines):
            times[name].append(page.evaluate(_PRESS, [number.cell, str(digit)]))
        if decided := page.query_selector_all("#board [data-sign^=found]"):
            cell = random.choice(decided).get_attribute("data-cell")
            times["a proof"].append(page.evaluate(_PRESS, [cell, "Enter"]))
    for name, values in times.items():
        figure(f"{name}, median of {len(values)}", median(values), "ms")
        figure(f"{name}, 99th percentile", percentile(values, 99), "ms", most=100)


def ranking() -> None:
    times = []
    searched: dict[int, list[bool]] = defaultdict(list)
    for clues in forced_guesses():
        odds = find_odds(clues, Budget())
        began = perf_counter()
        is_searched = rank(EXPERT.grid, clues, odds).hint is None
        times.append(1000 * (perf_counter() - began))
        searched[bisect_left(ENDGAME_SIZES, Layouts(clues, Budget()).count)].append(is_searched)
    figure(f"ranking, median of {len(times)}", median(times), "ms")
    figure("ranking, 99th percentile", percentile(times, 99), "ms", most=1200)
    figure("ranking, worst", max(times), "ms")
    for index, size in enumerate(ENDGAME_SIZES):
        done = searched[index]
        share = 100 * sum(done) / len(done)
        figure(f"searched exactly, of {len(done)} with up to {size} layouts", share, "%")
