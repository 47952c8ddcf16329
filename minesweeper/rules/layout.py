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
        lone_numbers = self.safe & ~self.grid.reach(self.zeros)
        openings = sum(not opening & self.zeros & ~within for opening in self.openings())
        return openings + (lone_numbers & within).bit_count()

    def clues(self, opened: Cells) -> Clues:
        """What a player can see when the safe cells `opened` are open."""
        covered = self.grid.cells ^ opened
        numbers = []
        for cell in each(opened & self.grid.reach(covered)):
            around = self.grid.neighbours(cell) & covered
            numbers.append(Number(cell, around, (around & self.mines).bit_count()))
        return Clues(covered, self.mines.bit_count(), tuple(numbers))
