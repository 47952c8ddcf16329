"""A diagram: a position that is written out, with no layout behind it. It may be impossible."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from minesweeper.rules.cells import Cells, cells_of
from minesweeper.rules.clues import Clues, Number
from minesweeper.rules.grid import Grid


@dataclass(frozen=True)
class Diagram:
    grid: Grid
    mine_count: int | None  # flags included; None if it is not known
    digits: Mapping[int, int] = field(default_factory=dict)  # by open cell
    flags: Cells = 0  # each counts as a mine

    @property
    def opened(self) -> Cells:
        return cells_of(self.digits)

    @property
    def unmarked(self) -> Cells:
        return self.grid.cells & ~self.opened & ~self.flags

    @property
    def is_blank(self) -> bool:
        return not (self.digits or self.flags)

    def number(self, cell: int) -> int:
        return self.digits[cell]

    @property
    def clues(self) -> Clues:
        """As a game's, they know nothing of the flags."""
        if self.mine_count is None:
            return self.uncounted_clues
        return Clues(self.grid.cells ^ self.opened, self.mine_count, self._numbers())

    @property
    def uncounted_clues(self) -> Clues:
        """What the numbers say by themselves.

        The solver always has a count. So it is given cells beyond the board, enough to take
        whatever mines the board leaves over. It then proves just what the numbers do, though its
        odds mean nothing.
        """
        covered = self.grid.cells ^ self.opened
        mine_count = covered.bit_count() + 1
        beyond = ((1 << mine_count + 1) - 1) << self.grid.size
        return Clues(covered | beyond, mine_count, self._numbers())

    def _numbers(self) -> tuple[Number, ...]:
        covered = self.grid.cells ^ self.opened
        every = (
            Number(cell, self.grid.neighbours(cell) & covered, digit)
            for cell, digit in sorted(self.digits.items())
        )
        return tuple(number for number in every if number.covered or number.mines)
