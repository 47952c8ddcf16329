"""What a layout needs from the first click, which is its level.

Easy takes rules 1, 2 and 4 of `clearing`, and medium all four. A hard layout *stalls* them at
least once, and counting its layouts then proves a cell safe.
"""

from typing import NamedTuple

from minesweeper.dealing.clearing import Unsolved, clear, clear_by_single_numbers, unsolved_at
from minesweeper.logic.budget import Budget
from minesweeper.logic.odds import find_odds
from minesweeper.rules.cells import Cells, each
from minesweeper.rules.clues import Clues, Number
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Level

# For one stall. A position that takes more to count is too tangled to ask of a player.
_WORK_LIMIT = 10_000


class RatedLayout(NamedTuple):
    layout: Layout
    level: Level | None  # None if it may need a guess
    stalls: tuple[Unsolved, ...] = ()  # those that counting got past


def rate(layout: Layout, start: int) -> RatedLayout:
    """Find a layout's `Level`. This has nothing to do with a move's `logic.review.Grade`."""
    grid, mines = layout.grid, layout.mines
    unsolved = clear_by_single_numbers(grid, mines, unsolved_at(grid, mines, start))
    if not unsolved.safe:
        return RatedLayout(layout, Level.EASY)
    unsolved, stalls = _clear_past_stalls(grid, mines, unsolved)
    if unsolved.safe:
        return RatedLayout(layout, None, stalls)
    return RatedLayout(layout, Level.HARD if stalls else Level.MEDIUM, stalls)


def clear_completely(grid: Grid, all_mines: Cells, unsolved: Unsolved) -> Unsolved:
    """Like `clear`, but it stops only where a guess is needed."""
    return _clear_past_stalls(grid, all_mines, unsolved)[0]


def _clear_past_stalls(
    grid: Grid, all_mines: Cells, unsolved: Unsolved
) -> tuple[Unsolved, tuple[Unsolved, ...]]:
    stalls: list[Unsolved] = []
    while (stall := clear(grid, all_mines, unsolved)).safe:
        unsolved = _count(grid, all_mines, stall)
        if unsolved.safe == stall.safe:
            return unsolved, tuple(stalls)
        stalls.append(stall)
    return stall, tuple(stalls)


def _count(grid: Grid, all_mines: Cells, unsolved: Unsolved) -> Unsolved:
    """Solve each cell that is the same in all the layouts that fit."""
    covered = unsolved.safe | unsolved.mines
    numbers = []
    for cell in each(grid.reach(covered) & ~covered & ~all_mines):
        around = grid.neighbours(cell) & covered
        numbers.append(Number(cell, around, (around & all_mines).bit_count()))
    clues = Clues(covered, unsolved.mines.bit_count(), tuple(numbers))
    odds = find_odds(clues, Budget.untimed(_WORK_LIMIT))
    return Unsolved(unsolved.safe & ~odds.safe, unsolved.mines & ~odds.mines)
