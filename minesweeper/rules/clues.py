"""What a position tells the player. The solver is given this, and never the layout."""

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.rules.cells import Cells


class Number(NamedTuple):
    """An open cell that says: exactly `mines` of these `covered` neighbours are mines."""

    cell: int
    covered: Cells
    mines: int


class Clues(NamedTuple):
    covered: Cells
    mine_count: int
    numbers: tuple[Number, ...]


def covered_by(numbers: Iterable[Number]) -> Cells:
    cells = 0
    for number in numbers:
        cells |= number.covered
    return cells
