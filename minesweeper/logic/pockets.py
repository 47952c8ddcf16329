"""Sealed pockets: cells that nothing outside them can ever tell more about.

A pocket is undecided cells that hold a known number of mines, share no number with any other
undecided cell, and touch no other cell that could yet be opened. Waiting cannot spare its guess.
"""

from collections.abc import Iterator
from math import isclose

from minesweeper.logic.budget import Budget
from minesweeper.logic.layouts import Layouts
from minesweeper.logic.odds import Odds
from minesweeper.rules.cells import Cells, each, first, only
from minesweeper.rules.clues import Clues, covered_by
from minesweeper.rules.grid import Grid


def sealed_pockets(grid: Grid, clues: Clues, odds: Odds, budget: Budget) -> Iterator[Clues]:
    """Each pocket, as a little board of its own. `odds` must be exact."""
    undecided = clues.without(odds.safe, odds.mines)
    unknown_totals = 0
    for region in _regions(grid, undecided):
        if not grid.reach(region) & odds.safe:
            if pocket := _with_known_total(region, undecided, odds, budget):
                yield pocket
            else:
                unknown_totals |= region
    # Two regions may trade a mine between them, and still be sealed off together.
    if unknown_totals and (pocket := _with_known_total(unknown_totals, undecided, odds, budget)):
        yield pocket


def forced_among(grid: Grid, clues: Clues, odds: Odds, guessed: Cells, budget: Budget) -> Cells:
    """The cells among which a guess was forced, if `guessed` are such cells; otherwise none."""
    if not odds.safe:
        return clues.covered & ~odds.mines
    pockets = (pocket.covered for pocket in sealed_pockets(grid, clues, odds, budget))
    return next((cells for cells in pockets if not guessed & ~cells), 0)


def _regions(grid: Grid, undecided: Clues) -> Iterator[Cells]:
    """The cells, split as finely as can be without parting any that touch or share a number."""
    left = undecided.covered
    while left:
        region = 0
        grown = only(first(left))
        while grown != region:
            region = grown
            grown = grid.reach(region) & left
            grown |= covered_by(number for number in undecided.numbers if number.covered & grown)
        left ^= region
        yield region


def _with_known_total(region: Cells, undecided: Clues, odds: Odds, budget: Budget) -> Clues | None:
    """The region as a board, if it holds the same number of mines in every layout."""
    if region == undecided.covered:
        return undecided
    on_average = sum(odds.chances[cell] for cell in each(region))
    mines = round(on_average)
    if not isclose(on_average, mines):  # which spares most regions the count
        return None
    inside = undecided.within(region, mines)
    outside = undecided.within(undecided.covered ^ region, undecided.mine_count - mines)
    with_that_total = Layouts(inside, budget).count * Layouts(outside, budget).count
    return inside if with_that_total == Layouts(undecided, budget).count else None
