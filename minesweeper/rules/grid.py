"""A board's shape: which cells there are, and which of them touch.

Square, hex and wrap-around boards differ here and nowhere else in the rules.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

from minesweeper.rules.cells import Cells, cells_of, each, only
from minesweeper.rules.errors import InvalidInputError
from minesweeper.translations import _

WIDTHS = range(5, 51)
HEIGHTS = range(5, 41)

# Across, then down. On a hex grid, across is in half cells, so that offsets add up on any row.
Offset: TypeAlias = tuple[int, int]
CellMap: TypeAlias = Callable[[Cells], Cells]

_SQUARE_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1))
_HEX_DIRECTIONS = ((2, 0), (-2, 0), (1, 1), (-1, -1), (1, -1), (-1, 1))


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    hexagonal: bool = False
    wrap: bool = False

    def __post_init__(self) -> None:
        if self.width not in WIDTHS or self.height not in HEIGHTS:
            raise InvalidInputError(
                _(
                    "A board is from %(smallest)s to %(largest)s, and this one is %(size)s.",
                    smallest=f"{WIDTHS[0]} × {HEIGHTS[0]}",
                    largest=f"{WIDTHS[-1]} × {HEIGHTS[-1]}",
                    size=f"{self.width} × {self.height}",
                )
            )
        if self.hexagonal and self.wrap and self.height % 2:
            raise InvalidInputError(_("A hex board can only wrap with an even number of rows."))

    @classmethod
    def at_least(cls, width: int, height: int, hexagonal: bool, wrap: bool) -> "Grid":
        """The grid of that size, with one more row where hexagons need it to wrap."""
        return cls(width, height + (height % 2 if hexagonal and wrap else 0), hexagonal, wrap)

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def cells(self) -> Cells:
        return (1 << self.size) - 1

    @property
    def directions(self) -> tuple[Offset, ...]:
        """The offsets from a cell to its neighbours."""
        return _HEX_DIRECTIONS if self.hexagonal else _SQUARE_DIRECTIONS

    def neighbours(self, cell: int) -> Cells:
        return self.reach(only(cell)) ^ only(cell)

    def by_distance(self, cells: Cells, origin: int) -> Iterator[int]:
        """`cells`, from the nearest to `origin` to the farthest, in hops between neighbours."""
        area = only(origin)
        while cells:
            yield from each(cells & area)
            cells &= ~area
            area = self.reach(area)

    @cached_property
    def reach(self) -> CellMap:
        """`reach(cells)` is those cells together with all their neighbours.

        It is a closure over its masks because the dealer calls it thousands of times for a board.
        """
        width = self.width
        everything = self.cells
        hexagonal = self.hexagonal
        wrap = self.wrap
        top_row = (1 << width) - 1
        left_edge = everything // top_row
        right_edge = left_edge << (width - 1)
        not_left, not_right = everything ^ left_edge, everything ^ right_edge
        even_rows = top_row * cells_of(range(0, self.size, 2 * width)) if hexagonal else 0
        odd_rows = everything ^ even_rows
        last_row_start = self.size - width

        def reach(cells: Cells) -> Cells:
            right, left = (cells & not_right) << 1, (cells & not_left) >> 1
            if wrap:
                right |= (cells & right_edge) >> (width - 1)
                left |= (cells & left_edge) << (width - 1)
            own_row = cells | right | left
            next_rows = cells | left & even_rows | right & odd_rows if hexagonal else own_row
            if wrap:
                own_row |= next_rows >> last_row_start | next_rows << last_row_start
            return (own_row | next_rows << width | next_rows >> width) & everything

        return reach

    def shift(self, offset: Offset) -> CellMap:
        """A function that moves cells by `offset`, dropping those that leave the board."""
        travellers = self._group_by_distance(offset)
        forward = [(cells, distance) for distance, cells in travellers.items() if distance >= 0]
        back = [(cells, -distance) for distance, cells in travellers.items() if distance < 0]

        if len(travellers) == 1:  # as on a plain square grid, where this is twice as quick
            ((distance, group),) = travellers.items()
            if distance >= 0:
                return lambda cells: (cells & group) << distance
            return lambda cells: (cells & group) >> -distance

        def shift(cells: Cells) -> Cells:
            moved = 0
            for group, distance in forward:
                moved |= (cells & group) << distance
            for group, distance in back:
                moved |= (cells & group) >> distance
            return moved

        return shift

    def _group_by_distance(self, offset: Offset) -> dict[int, Cells]:
        """The cells, keyed by how much `offset` adds to their index."""
        groups: dict[int, Cells] = defaultdict(int)
        for cell in range(self.size):
            row, column = divmod(cell, self.width)
            column += (offset[0] + row % 2) // 2 if self.hexagonal else offset[0]
            row += offset[1]
            if self.wrap or (0 <= row < self.height and 0 <= column < self.width):
                groups[row % self.height * self.width + column % self.width - cell] |= only(cell)
        return groups


# Every request reads a grid, and sharing one saves building its masks again.
shared_grid = lru_cache(maxsize=32)(Grid)
