"""Positions to make puzzles from: a small game, played as far as some reasoning goes."""

from collections.abc import Iterator
from random import Random

from minesweeper.dealing.clearing import Unsolved, clear, unsolved_at
from minesweeper.dealing.deal import deal
from minesweeper.dealing.scatter import pick
from minesweeper.learning.puzzle import Puzzle
from minesweeper.logic.budget import Budget
from minesweeper.logic.odds import find_odds
from minesweeper.rules.cells import Cells, only
from minesweeper.rules.grid import shared_grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Setup

# A position whose proofs take more is too tangled to ask of a player.
WORK_LIMIT = 5000

# A board that fits a phone, with Expert's share of mines.
_SIDE = 9
_MINES = 17
# With as few, single numbers would clear most hex boards.
_HEX_MINES = 24


def fresh_game(hexagonal: bool, random: Random) -> tuple[Layout, int]:
    """Its mines, and its first cell."""
    setup = Setup(shared_grid(_SIDE, _SIDE, hexagonal), _HEX_MINES if hexagonal else _MINES)
    start = random.randrange(setup.grid.size)
    return deal(setup, start, random).layout, start


def by_one_number(layout: Layout, start: int) -> Iterator[Puzzle]:
    """In rounds, the player flags what full numbers show, and opens what finished ones do.

    A position's goal is its round's cells. One that offers both kinds at once is left out.
    """
    puzzle = Puzzle(layout, layout.flood(only(start), layout.grid.cells), flags=0, goal=0)
    while True:
        safe, mines = puzzle.at_a_glance()
        if not (safe or mines):
            return
        if not (safe and mines):
            yield puzzle._replace(goal=safe | mines)
        if mines:
            puzzle = puzzle._replace(flags=puzzle.flags | mines)
        else:
            puzzle = puzzle._replace(opened=puzzle.opened | layout.flood(safe, layout.safe))


def stalls(layout: Layout, start: int, random: Random) -> Iterator[Puzzle]:
    """Each position that single numbers and pairs cannot get past. Its goal is all it proves."""
    unsolved = unsolved_at(layout.grid, layout.mines, start)
    while (unsolved := clear(layout.grid, layout.mines, unsolved)).safe:
        puzzle = as_puzzle(layout, unsolved)
        odds = find_odds(puzzle.reduced_clues, Budget.untimed(WORK_LIMIT))
        if not odds.exact:
            return
        yield puzzle._replace(goal=odds.safe | odds.mines)
        unsolved = without(unsolved, odds.safe | odds.mines or lucky_guess(puzzle, random))


def lucky_guess(puzzle: Puzzle, random: Random) -> Cells:
    safe = puzzle.layout.safe & ~puzzle.opened
    return only(pick(safe & puzzle.grid.reach(puzzle.opened) or safe, random))


def as_puzzle(layout: Layout, unsolved: Unsolved) -> Puzzle:
    return Puzzle(layout, layout.safe ^ unsolved.safe, layout.mines ^ unsolved.mines, goal=0)


def without(unsolved: Unsolved, solved: Cells) -> Unsolved:
    return Unsolved(unsolved.safe & ~solved, unsolved.mines & ~solved)
