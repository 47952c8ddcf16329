"""Scoring a guess by what comes after it, where there are too many layouts to search.

A score is the chance of surviving this move and the next, with a bonus for the chance that the
next is proven. The idea and the weights come from David Hill's solver.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from math import isclose
from typing import NamedTuple

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.layouts import Layouts, SweepCache
from minesweeper.logic.odds import Odds
from minesweeper.rules.cells import Cells, cells_of, each, has, only
from minesweeper.rules.clues import Clues, covered_by
from minesweeper.rules.grid import Grid

_PROGRESS_BONUS = 0.052
# The next move is mostly the safest cell, but it is good to have a choice.
_SECOND_CHOICE_SHARE = 0.2
# A coin toss that needs more mines than this to fall in place is too unlikely to count.
_MOST_MINES_MISSING = 2
_COIN_TOSS_WEIGHT = 0.9
_INLAND_CANDIDATES = 6
# A cell is scored if it has this share of the safety of the safest that could tell something.
_LEAST_SAFETY = 0.9


class Scored(NamedTuple):
    cell: int
    score: float


class Lookahead:
    def __init__(self, grid: Grid, clues: Clues, odds: Odds, budget: Budget) -> None:
        """The odds must be exact, with no safe cell."""
        self._grid = grid
        self._clues = clues.without(0, odds.mines)
        self._chances = odds.chances
        self._budget = budget
        self._cache: SweepCache = {}
        self._total = self._layouts(self._clues).count
        self._tosses = self._coin_tosses(opened=grid.cells ^ clues.covered)

    def best(self, cells: Sequence[int]) -> Scored:
        """Of these, which are given safest first. If the budget runs out, the best so far."""
        best = Scored(cells[0], 0)
        least_safety = 0.0
        with suppress(TooHardError):
            for cell in self.candidates(cells):
                if self.safety(cell) < least_safety:
                    break
                if (score := self.score(cell, to_beat=best.score)) > best.score:
                    best = Scored(cell, score)
                    least_safety = max(least_safety, _LEAST_SAFETY * self.safety(cell))
            best = best._replace(cell=self._dominating(best.cell))
        return best

    def safety(self, cell: int) -> float:
        """It leaves out the part of the cell's risk that a coin toss would bring anyway."""
        return 1 - self._chances[cell] + self._tosses.get(cell, 0)

    def is_sure_coin_toss(self, cell: int) -> bool:
        """Whenever it is a mine, the game would have come down to a coin toss."""
        return cell in self._tosses and isclose(self.safety(cell), 1)

    def is_lifted_past(self, cell: int, rival: int) -> bool:
        """Whether it is riskier than the rival, but only until coin tosses are counted."""
        is_riskier = self._chances[cell] > self._chances[rival]
        return is_riskier and self.safety(cell) >= self.safety(rival)

    def score(self, cell: int, to_beat: float = 0) -> float:
        """0 if the cell can show only one number, or as soon as it cannot pass `to_beat`."""
        untried = 1 - self._chances[cell]
        boost = 1 + _COIN_TOSS_WEIGHT * self._tosses.get(cell, 0) / untried
        survival = progress = 0.0
        numbers_shown = 0
        for after in self._clues.after_opening(cell, self._grid.neighbours(cell)):
            if boost * _with_bonus(survival + untried, progress + untried) <= to_beat:
                return 0
            if (layouts := self._layouts(after)).count:
                chance = layouts.count / self._total
                next_safety = self._next_safety(after, layouts)
                survival += chance * next_safety
                progress += chance * (next_safety == 1)
                untried -= chance
                numbers_shown += 1
        return boost * _with_bonus(survival, progress) if numbers_shown > 1 else 0

    def candidates(self, cells: Sequence[int]) -> list[int]:
        """Those worth scoring, the safest first: the frontier, and a few of the inland cells."""
        frontier = covered_by(self._clues.numbers)
        inland = self._clues.covered ^ frontier
        # Inland cells are equally safe. Those with few inland neighbours, such as corners, are
        # likeliest to tell something. Two that touch the same part of the frontier are alike.
        kinds: dict[tuple[int, Cells], int] = {}
        for cell in cells:
            if has(inland, cell) and (around := self._grid.neighbours(cell) & self._clues.covered):
                kinds.setdefault(((around & inland).bit_count(), around & frontier), cell)
        chosen = frontier | cells_of(kinds[kind] for kind in sorted(kinds)[:_INLAND_CANDIDATES])
        return sorted((cell for cell in cells if has(chosen, cell)), key=self.safety, reverse=True)

    def _dominating(self, cell: int) -> int:
        """A safer cell that is safe whenever this one is, and so loses nothing by going first."""
        implied = self._layouts(self._clues.without(only(cell), 0)).safe()
        for other in sorted(each(implied), key=self._chances.__getitem__):
            if self._chances[other] < self._chances[cell] and self.score(other):
                return other
        return cell

    def _next_safety(self, clues: Clues, layouts: Layouts) -> float:
        """Of the best move that could tell something."""
        safe, mines, numbers = layouts.settled
        undecided = clues.covered & ~safe & ~mines
        counted = {0} | {number.covered for number in numbers}

        def could_tell(cell: int) -> bool:
            return self._grid.reach(only(cell)) & undecided not in counted

        if any(map(could_tell, each(safe))):
            return 1
        safeties = (
            1 - mined / layouts.count
            for cells, mined in sorted(layouts.mined(), key=lambda pair: pair[1])
            for cell in each(cells)
            if mined < layouts.count and could_tell(cell)
        )
        # If no move can tell anything, the player must pick one layout and hope.
        two = list(islice(safeties, 2)) or [1 / layouts.count]
        return 1 if two[0] == 1 else two[0] + _SECOND_CHOICE_SHARE * (two[-1] - two[0])

    def _coin_tosses(self, opened: Cells) -> dict[int, float]:
        """By cell, the chance that it is a mine, and one half of a coin toss.

        Two neighbours are a coin toss if every cell that touches only one of them is a mine.
        """
        grid, undecided = self._grid, self._clues.covered
        chances: dict[int, float] = {}
        for cell in each(undecided & grid.reach(opened)):
            for other in each(grid.neighbours(cell) & undecided):
                telling = grid.reach(only(cell)) ^ grid.reach(only(other))
                missing = telling & undecided
                if not telling & opened and missing.bit_count() <= _MOST_MINES_MISSING:
                    tossed = self._layouts(self._clues.without(only(other), missing | only(cell)))
                    chances[cell] = max(chances.get(cell, 0), tossed.count / self._total)
        return chances

    def _layouts(self, clues: Clues) -> Layouts:
        return Layouts(clues, self._budget, self._cache)


def _with_bonus(survival: float, progress: float) -> float:
    return survival * (1 + _PROGRESS_BONUS * progress)
