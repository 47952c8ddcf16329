"""Expert games played by hints alone, beside a player who always guesses the safest cell."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from math import inf, sqrt
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from benchmarks.games import EXPERT
from benchmarks.report import figure
from minesweeper.dealing.clearing import Unsolved, clear_from
from minesweeper.dealing.deal import deal
from minesweeper.dealing.levels import clear_completely
from minesweeper.logic.hints import Hint, find_hint
from minesweeper.rules.cells import has, only
from minesweeper.rules.clues import Clues
from minesweeper.rules.layout import Layout

START = 3 * 30 + 3
# Tune on seeds below 100,000, so that these stay unseen.
SEEDS = range(1_000_000, 1_020_000)


class Wins(NamedTuple):
    by_hints: bool
    by_safest_cell: bool


def run() -> None:
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(play_both, SEEDS, chunksize=50))
    by_hints = [game.by_hints for game in games]
    rate_and_margin(f"won by hints, of {len(games)}", by_hints, "%", target=54.3)
    rate_and_margin("won by the safest cell", [game.by_safest_cell for game in games], "%")
    gains = [game.by_hints - game.by_safest_cell for game in games]
    rate_and_margin("gain", gains, "pts", target=2.5)


def rate_and_margin(name: str, results: Sequence[int], unit: str, target: float = -inf) -> None:
    """Only a shortfall beyond the sample's margin of error is a miss."""
    margin = 196 * stdev(results) / sqrt(len(results))
    figure(name, 100 * mean(results), unit, least=round(target - margin, 2))
    figure("  margin of error, at 95 %", margin, "pts")


def play_both(seed: int) -> Wins:
    layout = deal(EXPERT, START, Random(seed)).layout
    return Wins(wins(layout, best_hint), wins(layout, safest_hint))


def best_hint(clues: Clues) -> Hint:
    return find_hint(clues, flags=0, grid=EXPERT.grid)


def safest_hint(clues: Clues) -> Hint:
    return find_hint(clues, flags=0)


def wins(layout: Layout, hint_for: Callable[[Clues], Hint]) -> bool:
    """A position with no hint counts as lost.

    Hints open every provable cell before they guess, and the order makes no difference. So the
    dealer's quicker reasoning stands in for them until then.
    """
    grid, mines = layout.grid, layout.mines
    unsolved = clear_from(grid, mines, START)
    while (unsolved := clear_completely(grid, mines, unsolved)).safe:
        hint = hint_for(layout.clues(layout.safe ^ unsolved.safe))
        if hint is None or has(mines, hint.cell):
            return False
        unsolved = Unsolved(unsolved.safe ^ only(hint.cell), unsolved.mines)
    return True
