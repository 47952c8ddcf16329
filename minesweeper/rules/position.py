"""What the player sees, and what each move does to it."""

from typing import NamedTuple

from minesweeper.rules.cells import Cells, has, only
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action, Move


class Position(NamedTuple):
    opened: Cells = 0  # after a loss, this holds the mines that went off
    flags: Cells = 0
    questions: Cells = 0

    def after(self, move: Move, layout: Layout) -> "Position":
        if move.action.opens:
            return self.open(self.targets(move, layout), layout)
        return self.mark(move)

    def targets(self, move: Move, layout: Layout) -> Cells:
        """The covered cells that a reveal or a chord opens itself, before any flood."""
        if move.action is Action.REVEAL:
            return only(move.cell) & ~self.opened & ~self.flags
        around = layout.grid.neighbours(move.cell)
        flags_match = (around & self.flags).bit_count() == layout.number(move.cell)
        if has(self.opened, move.cell) and flags_match:
            return around & ~self.opened & ~self.flags
        return 0

    def open(self, cells: Cells, layout: Layout) -> "Position":
        opened = layout.flood(cells, within=layout.grid.cells & ~self.opened & ~self.flags)
        return Position(self.opened | opened, self.flags, self.questions & ~opened)

    def open_first(self, cell: int, layout: Layout) -> "Position":
        """The first opening clears the flags that it reaches: they were placed blind."""
        opened = layout.flood(only(cell), within=layout.grid.cells)
        return Position(opened, self.flags & ~opened, self.questions & ~opened)

    def mark(self, move: Move) -> "Position":
        cell = only(move.cell)
        cycling = move.action is Action.CYCLE
        if cell & self.opened:
            return self
        if cell & self.flags:
            questions = self.questions | cell if cycling else self.questions
            return Position(self.opened, self.flags ^ cell, questions)
        if cell & self.questions and cycling:
            return Position(self.opened, self.flags, self.questions ^ cell)
        return Position(self.opened, self.flags | cell, self.questions & ~cell)
