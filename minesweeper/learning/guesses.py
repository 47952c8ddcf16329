"""Puzzles in which nothing can be proven, and the guess most likely to win is asked for."""

from random import Random
from typing import NamedTuple

from minesweeper.learning import positions
from minesweeper.learning.puzzle import Puzzle
from minesweeper.logic.budget import Budget
from minesweeper.logic.endgame import Endgame
from minesweeper.logic.layouts import Layouts
from minesweeper.rules.cells import Cells, cells_of, each, has

GUESS_DIFFICULTIES = range(4, 9)

_MOST_LAYOUTS = 60
_CELLS = range(4, 15)
_MANY_CELLS = 8
# Nobody can tell apart chances that are any closer.
_LEAST_LEAD = 0.05


class Chances(NamedTuple):
    """By cell, from a search of every layout and every order of play."""

    wins: dict[int, float]
    risks: dict[int, float]

    @property
    def best(self) -> Cells:
        return _leaders(self.wins, max(self.wins.values()))

    @property
    def difficulty(self) -> int:
        """By whether all, some or none of the safest cells are best, and by how many are left."""
        safest = _leaders(self.risks, min(self.risks.values()))
        if not safest & self.best:
            return 8
        return (6 if safest & ~self.best else 4) + (len(self.wins) >= _MANY_CELLS)

    @property
    def has_clear_answer(self) -> bool:
        """A few cells are best, and the rest are well behind."""
        others = [wins for cell, wins in self.wins.items() if not has(self.best, cell)]
        is_rare = 2 * len(others) >= len(self.wins)
        return is_rare and max(self.wins.values()) - max(others) >= _LEAST_LEAD


def deal_guess(hexagonal: bool, random: Random, difficulty: int | None = None) -> Puzzle:
    """Its goal is the best cells. Any of them may be a mine, so none is really opened."""
    while True:
        for puzzle in positions.stalls(*positions.fresh_game(hexagonal, random), random):
            if puzzle.goal or not (found := chances_in(puzzle)):
                continue
            if found.has_clear_answer and difficulty in (None, found.difficulty):
                return puzzle._replace(goal=found.best)


def chances_in(puzzle: Puzzle) -> Chances | None:
    """None unless the position is a small endgame."""
    clues, budget = puzzle.reduced_clues, Budget.untimed()
    if clues.covered.bit_count() not in _CELLS:
        return None
    fitting = Layouts(clues, budget)
    if fitting.count > _MOST_LAYOUTS:
        return None
    layouts = fitting.listed()
    endgame = Endgame(puzzle.grid, clues.covered, layouts, budget)
    cells = list(each(clues.covered))
    return Chances(
        wins={cell: endgame.wins(cell) / len(layouts) for cell in cells},
        risks={cell: sum(has(mines, cell) for mines in layouts) / len(layouts) for cell in cells},
    )


def _leaders(chances: dict[int, float], top: float) -> Cells:
    return cells_of(cell for cell, chance in chances.items() if chance == top)
