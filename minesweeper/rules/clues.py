"""What a position tells the player. The solver is given this, and never the layout."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from minesweeper.rules.cells import Cells, only


class Number(NamedTuple):
    """An open cell that says: exactly `mines` of these `covered` neighbours are mines."""

    cell: int
    covered: Cells
    mines: int

    def without(self, safe: Cells, mines: Cells) -> "Number":
        """What it says of its other cells, once these are known."""
        found = (self.covered & mines).bit_count()
        return Number(self.cell, self.covered & ~(safe | mines), self.mines - found)


class Clues(NamedTuple):
    covered: Cells
    mine_count: int
    numbers: tuple[Number, ...]

    def without(self, safe: Cells, mines: Cells) -> "Clues":
        """What they say of the other cells, once these are known or supposed."""
        known = safe | mines
        rest = (old.without(safe, mines) if old.covered & known else old for old in self.numbers)
        # A number with no cell left and a mine to find stays, to show that the clues now clash.
        numbers = tuple(number for number in rest if number.covered or number.mines)
        return Clues(self.covered & ~known, self.mine_count - mines.bit_count(), numbers)

    def after_opening(self, cell: int, neighbours: Cells) -> Iterator["Clues"]:
        """What they become if it is safe and 0, 1, 2... of its covered neighbours are mines."""
        rest = self.without(only(cell), 0)
        around = neighbours & rest.covered
        for mines in range(around.bit_count() + 1):
            yield rest._replace(numbers=(*rest.numbers, Number(cell, around, mines)))

    def inverted(self) -> "Clues":
        """The same clues, counting the safe cells in place of the mines."""
        numbers = (old._replace(mines=old.covered.bit_count() - old.mines) for old in self.numbers)
        return Clues(self.covered, self.covered.bit_count() - self.mine_count, tuple(numbers))

    def within(self, cells: Cells, mine_count: int) -> "Clues":
        """A part of the board that shares no number with the rest."""
        numbers = tuple(number for number in self.numbers if number.covered & cells)
        return Clues(cells, mine_count, numbers)


def covered_by(numbers: Iterable[Number]) -> Cells:
    cells = 0
    for number in numbers:
        cells |= number.covered
    return cells
