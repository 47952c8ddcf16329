"""A puzzle is a position, with cells to be proven in it."""

from itertools import islice
from typing import NamedTuple

from minesweeper.logic.budget import Budget
from minesweeper.logic.deduction import at_a_glance
from minesweeper.logic.explanations import Explanation, explain
from minesweeper.logic.hints import provable
from minesweeper.logic.odds import find_odds
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.cells import Cells, cells_of, each, first, has
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game
from minesweeper.rules.grid import HEIGHTS, WIDTHS, Grid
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
    def left(self) -> Cells:
        """As in any game, no flag is needed once every safe cell is open."""
        return self.goal & ~self.opened & ~self.flags if self.opened != self.layout.safe else 0

    @property
    def game(self) -> Game:
        setup = Setup(self.grid, self.layout.mines.bit_count())
        position = Position(self.opened, self.flags)
        return Game(setup, self.layout, first(self.opened), position, position=position)

    def certain(self) -> Cells:
        """The cells without a flag that can be proven safe, or proven to be mines."""
        clues = self.reduced_clues
        safe, mines = provable(clues, find_odds(clues, Budget()), Budget())
        return safe | mines

    def next_step(self) -> Explanation | None:
        """The shortest way to a cell that is left, if one can be proven."""
        return next(iter(self.next_steps()), None)

    def next_steps(self) -> list[Explanation]:
        cells = islice(each(self.left & self.certain()), _MOST_COMPARED)
        return sorted(map(self.explain, cells), key=_length)

    def explain(self, cell: int, budget: Budget | None = None) -> Explanation:
        """Why that cell, which must be provable, is what it is."""
        is_mine = has(self.layout.mines, cell)
        return explain(self.grid, self.clues, cell, is_mine, budget or Budget(), self.flags)

    def at_a_glance(self) -> tuple[Cells, Cells]:
        return at_a_glance(self.reduced_clues.numbers)

    def images(self) -> list["Puzzle"]:
        """Its other turns, and its mirror images."""
        return [self._copied(grid, sources) for grid, sources in _images(self.grid)]

    def around(self, centre: int, radius: int) -> "Puzzle":
        """A square of it as a board of its own. Only the numbers on its rim can change."""
        grid = self.grid
        row, column = divmod(centre, grid.width)
        rows = _span(row, radius, grid.height, grid.wrap)
        columns = _span(column, radius, grid.width, grid.wrap)
        if grid.hexagonal and rows[0] % 2:  # odd rows are offset, so they must stay odd
            rows = [rows[0] - 1, *rows][: grid.height]
        sources = [row * grid.width + column for row in rows for column in columns]
        return self._copied(Grid(len(columns), len(rows), grid.hexagonal), sources)

    def _copied(self, grid: Grid, sources: list[int]) -> "Puzzle":
        """Cell `n` of the copy is cell `sources[n]` of this one."""

        def moved(cells: Cells) -> Cells:
            return cells_of(cell for cell, source in enumerate(sources) if has(cells, source))

        layout = Layout(grid, moved(self.layout.mines))
        return Puzzle(layout, moved(self.opened), moved(self.flags), moved(self.goal))


def _length(why: Explanation) -> tuple[bool, bool, int, int, bool]:
    needs_pairs = why.match.pattern.rank > Pattern.FINISHED.rank
    return (
        needs_pairs,
        why.trial is not None,
        len(why.steps),
        why.numbers.bit_count(),
        not why.is_mine,
    )


def _span(middle: int, radius: int, length: int, wraps: bool) -> list[int]:
    size = min(2 * radius + 1, length)
    start = middle - size // 2 if wraps else max(0, min(middle - radius, length - size))
    return [(start + step) % length for step in range(size)]


def _images(grid: Grid) -> list[tuple[Grid, list[int]]]:
    upright = [list(range(start, start + grid.width)) for start in range(0, grid.size, grid.width)]
    mirrored = [row[::-1] for row in upright]
    if grid.hexagonal:
        # Every other row is offset, so a hex board has only one image with the same outline.
        images = [upright[::-1] if grid.height % 2 else mirrored[::-1]]
    else:
        images = [mirrored, upright[::-1], mirrored[::-1]]
        if grid.width in HEIGHTS and grid.height in WIDTHS:
            images += [[*map(list, zip(*image, strict=True))] for image in [*images, upright]]
    return [
        (Grid(len(rows[0]), len(rows), grid.hexagonal, grid.wrap), [c for row in rows for c in row])
        for rows in images
    ]
