"""Hints and odds over whole Expert games, with the odds beside ms_toollib's."""

from random import Random
from statistics import mean

import ms_toollib

from benchmarks.games import EXPERT, whole_game
from benchmarks.guessing import START, best_hint, wins
from benchmarks.report import figure, percentile, timed_ms
from minesweeper.dealing.deal import deal
from minesweeper.learning.puzzle import Puzzle
from minesweeper.logic.budget import Budget
from minesweeper.logic.hints import Hint
from minesweeper.logic.odds import Odds, find_odds
from minesweeper.rules.cells import cells_of, each, has
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.web.coach.hints import hint

GAMES = 30
GUESSING_GAMES = 500
TOOLLIB_COVERED = 10


def run() -> None:
    games = [list(whole_game(EXPERT, seed)) for seed in range(GAMES)]
    positions = [game for states in games for game in states[:-1]]
    hints = [timed_ms(hint, game) for game in positions]
    figure(f"hint, median of {len(hints)} positions", percentile(hints, 50), "ms")
    figure("hint, 99th percentile", percentile(hints, 99), "ms", most=50)
    figure("hint, worst", max(hints), "ms")
    figure("hint on a pathological board, worst", max(map(lattice_ms, range(8))), "ms", most=1000)

    guesses = [timed_ms(best_hint, clues) for clues in forced_guesses()]
    figure(f"best guess, median of {len(guesses)} positions", percentile(guesses, 50), "ms")
    figure("best guess, 99th percentile", percentile(guesses, 99), "ms", most=150)
    figure("best guess, worst", max(guesses), "ms", most=1000)

    sample = positions[::10]
    boards = [toollib_board(game) for game in sample]
    ours = [timed_ms(odds, game) for game in sample]
    theirs = [timed_ms(ms_toollib.cal_probability_onboard, board, 99) for board in boards]
    for name, times in ("odds", ours), ("odds by ms_toollib", theirs):
        figure(f"{name}, mean of {len(times)}", mean(times), "ms")
        figure(f"{name}, worst", max(times), "ms")
    gap = max(map(largest_gap, map(odds, sample), boards))
    figure("odds, largest difference from ms_toollib", gap, "", most=0.0001)


def forced_guesses() -> list[Clues]:
    """Each position in which a player who follows the hints has to guess."""
    positions = []

    def noting(clues: Clues) -> Hint:
        positions.append(clues)
        return best_hint(clues)

    for seed in range(GUESSING_GAMES):
        wins(deal(EXPERT, START, Random(seed)).layout, noting)
    return positions


def odds(game: Game) -> Odds:
    return find_odds(game.clues, Budget())


def lattice_ms(seed: int) -> float:
    """Lone numbers all over the largest board make one group that cannot be counted."""
    grid = Grid(50, 40, wrap=bool(seed % 2))
    opened = cells_of(row * 50 + column for row in range(1, 40, 2) for column in range(1, 50, 2))
    mines = cells_of(Random(seed).sample(list(each(grid.cells ^ opened)), 400 + 50 * seed))
    return timed_ms(hint, Puzzle(Layout(grid, mines), opened, flags=0, goal=0).game)


def toollib_board(game: Game) -> list[list[int]]:
    cells = [
        game.layout.number(cell) if has(game.position.opened, cell) else TOOLLIB_COVERED
        for cell in range(480)
    ]
    return [cells[start : start + 30] for start in range(0, 480, 30)]


def largest_gap(ours: Odds, board: list[list[int]]) -> float:
    theirs: list[list[float]] = ms_toollib.cal_probability_onboard(board, 99)[0]
    return max(abs(p - theirs[cell // 30][cell % 30]) for cell, p in ours.chances.items())
