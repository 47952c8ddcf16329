"""The best few guesses, and what each could lead to.

The work is counted in steps, so a position gets the same ranking on every machine.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple, TypeAlias

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.endgame import Endgame
from minesweeper.logic.guessing import BestGuess, best_guess
from minesweeper.logic.layouts import Layouts, SweepCache
from minesweeper.logic.lookahead import Lookahead
from minesweeper.logic.odds import Odds
from minesweeper.rules.cells import Cells, each, has, only
from minesweeper.rules.clues import Clues
from minesweeper.rules.grid import Grid

RANKED = 5

_MOST_SEARCHED = 5000  # layouts
_SEARCH_WORK = 600_000
_SCORING_WORK = 150_000
_OUTCOMES_WORK = 400_000
_MOST_SCORED = 16
_SAMPLES = 12  # layouts, in which most cells show two different numbers

# The layouts that a guess goes on to win, by how many of the undecided cells around it are mines.
_Won: TypeAlias = dict[int, int]


class Outcome(NamedTuple):
    """One number that a guess could show."""

    number: int
    chance: float
    safe_cells: int  # that it would prove
    is_progress: bool  # it proves a cell safe, or wins the game
    wins: float | None  # with best play from there


class Prospect(NamedTuple):
    cell: int
    safety: float
    outcomes: list[Outcome]
    wins: float | None  # with best play, where that could be searched

    @property
    def progress(self) -> float:
        """The chance of surviving, and not having to guess again at once."""
        return min(1, sum(outcome.chance for outcome in self.outcomes if outcome.is_progress))


class Ranking(NamedTuple):
    prospects: list[Prospect]  # the best first
    hint: BestGuess | None  # which leads, unless the chances of winning are known
    dead: Cells  # can show only one number, and so tell nothing


def rank(grid: Grid, clues: Clues, odds: Odds) -> Ranking:
    """For a position with exact odds and no safe cell. It may raise `TooHardError`."""
    guesses = _Guesses(grid, clues, odds)
    if searched := guesses.search(guesses.by_safety):
        prospects = [guesses.prospect(cell, won) for cell, won in searched.items()]
        return Ranking(prospects, None, guesses.dead())
    hint = best_guess(grid, clues, odds, 0, Budget.untimed())
    cells = [hint.cell, *(cell for cell in guesses.by_score() if cell != hint.cell)]
    return Ranking([guesses.prospect(cell) for cell in cells[:RANKED]], hint, guesses.dead())


def prospect(grid: Grid, clues: Clues, odds: Odds, cell: int) -> Prospect:
    """Of any undecided cell, in a position with exact odds. It may raise `TooHardError`."""
    guesses = _Guesses(grid, clues, odds)
    return guesses.prospect(cell, None if odds.safe else guesses.search([cell]).get(cell))


class _Guesses:
    def __init__(self, grid: Grid, clues: Clues, odds: Odds) -> None:
        self._grid = grid
        self._clues = clues
        self._odds = odds
        self._undecided = clues.without(odds.safe, odds.mines)
        self._budget = Budget.untimed(_OUTCOMES_WORK)
        self._cache: SweepCache = {}
        self._layouts = Layouts(self._undecided, self._budget, self._cache)
        self.by_safety = sorted(each(self._undecided.covered), key=odds.chances.__getitem__)

    def search(self, cells: list[int]) -> dict[int, _Won]:
        """The few of these that win most often, the best first. It is empty if that is too hard."""
        if self._layouts.count > _MOST_SEARCHED:
            return {}
        with suppress(TooHardError):
            budget, layouts = Budget.untimed(_SEARCH_WORK), self._layouts.listed()
            endgame = Endgame(self._grid, self._undecided.covered, layouts, budget)
            wins: dict[int, int] = {}
            best: list[int] = []
            for cell in cells:
                wins[cell] = endgame.wins(cell, wins[best[-1]] if len(best) == RANKED else 0)
                best = sorted(wins, key=wins.__getitem__, reverse=True)[:RANKED]
            return {cell: endgame.wins_by_number(cell) for cell in best}
        return {}

    def by_score(self) -> list[int]:
        """As a hint scores them. Those that there is no time for follow, the safest first."""
        scores: dict[int, float] = {}
        with suppress(TooHardError):
            ahead = Lookahead(self._grid, self._clues, self._odds, Budget.untimed(_SCORING_WORK))
            for cell in ahead.candidates(self.by_safety)[:_MOST_SCORED]:
                scores[cell] = ahead.score(cell)
        return sorted(self.by_safety, key=lambda cell: -scores.get(cell, 0))

    def prospect(self, cell: int, won: _Won | None = None) -> Prospect:
        known = (self._grid.neighbours(cell) & self._odds.mines).bit_count()
        total = self._layouts.count
        outcomes = []
        for mines, layouts in self._showings(cell):
            safe_cells = layouts.safe().bit_count()
            is_progress = safe_cells > 0 or layouts.count == 1
            wins = won[mines] / layouts.count if won else None
            outcomes.append(
                Outcome(known + mines, layouts.count / total, safe_cells, is_progress, wins)
            )
        wins = sum(won.values()) / total if won else None
        return Prospect(cell, 1 - self._odds.chances[cell], outcomes, wins)

    def dead(self) -> Cells:
        """If the steps run out, those that were found."""
        random = Random(0)
        samples = [self._layouts.draw(random) for _ in range(_SAMPLES)]
        dead = 0
        with suppress(TooHardError):
            for cell in self.by_safety:
                around = self._grid.neighbours(cell)
                seen = {(mines & around).bit_count() for mines in samples if not has(mines, cell)}
                if len(seen) < 2 and len(list(islice(self._showings(cell), 2))) == 1:
                    dead |= only(cell)
        return dead

    def _showings(self, cell: int) -> Iterator[tuple[int, Layouts]]:
        """How many undecided neighbours could be mines if it is safe, with the layouts for each."""
        supposed = self._undecided.after_opening(cell, self._grid.neighbours(cell))
        for mines, after in enumerate(supposed):
            if (layouts := Layouts(after, self._budget, self._cache)).count:
                yield mines, layouts
