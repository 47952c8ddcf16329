"""A puzzle is a position, with cells to be proven in it."""

from itertools import islice
from typing import NamedTuple

from minesweeper.logic.budget import Budget
from minesweeper.logic.deduction import at_a_glance
from minesweeper.logic.explanations import Explanation, explain
from minesweeper.logic.hints import find_provable
from minesweeper.logic.proofs import proves
from minesweeper.rules.cells import Cells, cells_of, each, first, has
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.position import Position
from minesweeper.rules.setup import Setup

_MOST_COMPARED = 8


class Puzzle(NamedTuple):
    layout: Layout
    opened: Cells
    flags: Cells  # Each is proven, so an explanation takes them as given.
    goal: Cells  # to be opened or flagged

    @classmethod
    def drawn(cls, drawing: str, hexagonal: bool = False) -> "Puzzle":
        """`o` is open, `F` a flag, `.` safe and `*` a mine. The goal is `s`, safe, and `M`."""
        rows = drawing.split()

        def cells(symbols: str) -> Cells:
            return cells_of(cell for cell, sign in enumerate("".join(rows)) if sign in symbols)

        layout = Layout(Grid(len(rows[0]), len(rows), hexagonal), cells("F*M"))
        return cls(layout, cells("o"), cells("F"), cells("sM"))

    @property
    def grid(self) -> Grid:
        return self.layout.grid

    @property
    def clues(self) -> Clues:
        return self.layout.clues(self.opened)

    @property
    def reduced_clues(self) -> Clues:
        """With the flags taken off the numbers."""
        return self.clues.without(0, self.flags)

    @property
    def remaining(self) -> Cells:
        """Of the goal. As in any game, no flag is needed once every safe cell is open."""
        return self.goal & ~self.opened & ~self.flags if self.opened != self.layout.safe else 0

    @property
    def game(self) -> Game:
        setup = Setup(self.grid, self.layout.mines.bit_count())
        position = Position(self.opened, self.flags)
        return Game(setup, self.layout, first(self.opened), position, position=position)

    def certain(self) -> Cells:
        """The cells without a flag that can be proven safe, or proven to be mines."""
        safe, mines = find_provable(self.reduced_clues)
        return safe | mines

    def needs_count(self) -> bool:
        """Whether the first cell of the goal cannot be proven without the count of mines."""
        cell, clues = first(self.goal), self.reduced_clues
        side = clues.inverted() if has(self.layout.mines, cell) else clues
        return not proves(list(side.numbers), cell, Budget.untimed())

    def next_proof(self) -> Explanation | None:
        """The shortest way to a remaining cell, if one can be proven."""
        return next(iter(self.next_proofs()), None)

    def next_proofs(self) -> list[Explanation]:
        cells = islice(each(self.remaining & self.certain()), _MOST_COMPARED)
        return sorted(map(self.explain, cells), key=_difficulty)

    def explain(self, cell: int, budget: Budget | None = None) -> Explanation:
        """Why that cell, which must be provable, is what it is."""
        is_mine = has(self.layout.mines, cell)
        return explain(self.grid, self.clues, cell, is_mine, budget or Budget(), self.flags)

    def at_a_glance(self) -> tuple[Cells, Cells]:
        return at_a_glance(self.reduced_clues.numbers)


def _difficulty(why: Explanation) -> tuple[bool, bool, int, int, bool]:
    needs_pairs = why.match.pattern.size > 1
    return (
        needs_pairs,
        why.trial is not None,
        len(why.inferences),
        why.numbers.bit_count(),
        not why.is_mine,
    )
