"""Where the mines are, and what follows from that: numbers, openings and 3BV."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from minesweeper.rules.cells import Cells, each, first, only
from minesweeper.rules.clues import Clues, Number
from minesweeper.rules.grid import Grid


@dataclass(frozen=True)
class Layout:
    grid: Grid
    mines: Cells

    @property
    def safe(self) -> Cells:
        return self.grid.cells ^ self.mines

    @cached_property
    def zeros(self) -> Cells:
        return self.grid.cells ^ self.grid.reach(self.mines)

    @property
    def lone_numbers(self) -> Cells:
        """Those that touch no zero, so that no opening reveals them."""
        return self.safe & ~self.grid.reach(self.zeros)

    def number(self, cell: int) -> int:
        return (self.grid.neighbours(cell) & self.mines).bit_count()

    def flood(self, cells: Cells, within: Cells) -> Cells:
        """`cells`, and all that their zeros open in turn without leaving `within`."""
        fresh = cells
        while fresh := self.grid.reach(fresh & self.zeros) & within & ~cells:
            cells |= fresh
        return cells

    def openings(self) -> Iterator[Cells]:
        """Each patch of zeros, with its rim."""
        zeros = self.zeros
        while zeros:
            opening = self.flood(only(first(zeros)), self.grid.cells)
            zeros &= ~opening
            yield opening

    def three_bv(self, within: Cells) -> int:
        """The fewest left clicks that clear the board, counting only those that open `within`."""
        openings = sum(not opening & self.zeros & ~within for opening in self.openings())
        return openings + (self.lone_numbers & within).bit_count()

    def clues(self, opened: Cells) -> Clues:
        """What a player can see when the safe cells `opened` are open."""
        numbers = tuple(self.numbers(opened, among=opened))
        return Clues(self.grid.cells ^ opened, self.mines.bit_count(), numbers)

    def numbers(self, opened: Cells, among: Cells) -> Iterator[Number]:
        """Those that still touch a covered cell."""
        covered = self.grid.cells ^ opened
        for cell in each(opened & among & self.grid.reach(covered)):
            around = self.grid.neighbours(cell) & covered
            yield Number(cell, around, (around & self.mines).bit_count())
