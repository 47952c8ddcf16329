"""Each covered cell's exact chance of a mine, over all the layouts that fit the clues."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.deduction import settle
from minesweeper.logic.layouts import Layouts
from minesweeper.rules.cells import Cells, each
from minesweeper.rules.clues import Clues

# Division can round a chance to 0 or 1, and those must mean certainty.
_NEARLY = 1e-15


class Odds(NamedTuple):
    safe: Cells  # certainly
    mines: Cells  # certainly
    chances: Mapping[int, float]  # by cell
    exact: bool  # if not, `chances` holds only some certain cells


def find_odds(clues: Clues, budget: Budget) -> Odds:
    safe, mines, _ = settle(clues.numbers)
    chances: dict[int, float] = {}
    exact = False
    with suppress(TooHardError):
        fitting = Layouts(clues.without(safe, mines), budget)
        total = fitting.count
        for cells, layouts in list(fitting.mined()):
            safe |= cells if layouts == 0 else 0
            mines |= cells if layouts == total else 0
            chances |= dict.fromkeys(each(cells), min(max(layouts / total, _NEARLY), 1 - _NEARLY))
        exact = True
    chances |= dict.fromkeys(each(safe), 0.0) | dict.fromkeys(each(mines), 1.0)
    return Odds(safe, mines, chances, exact)
