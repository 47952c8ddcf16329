"""Greedy ZiNi: an estimate of the fewest clicks that clear a board, with flags and chords.

A safe cell's *premium* is the clicks that chording it would save. The best premium is played
while it is not negative, and otherwise the first unsolved 3BV cell is clicked.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from minesweeper.rules.cells import Cells, each, has, only
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action, Move

_NEVER = -1  # any negative premium


def zini(layout: Layout) -> int:
    """Ties go column by column, as in other programs. Another order gives another figure."""
    return len(list(_Greedy(layout, next(_orders(layout.grid.width))).route()))


def shortest_route(layout: Layout) -> list[Move]:
    """Of ZiNi's on the board's eight turns and mirror images, which differ only in how ties go."""
    routes = (list(_Greedy(layout, order).route()) for order in _orders(layout.grid.width))
    return min(routes, key=len)


def _orders(width: int) -> Iterator[Callable[[int], tuple[int, int]]]:
    """The first is column by column, from the top left."""
    for down, across, by_column in product((1, -1), (1, -1), (True, False)):
        yield partial(_place, width, down, across, by_column)


def _place(width: int, down: int, across: int, by_column: bool, cell: int) -> tuple[int, int]:
    row, column = down * (cell // width), across * (cell % width)
    return (column, row) if by_column else (row, column)


class _Greedy:
    def __init__(self, layout: Layout, order: Callable[[int], tuple[int, int]]) -> None:
        grid = layout.grid
        self._layout = layout
        self._opened = self._flags = 0
        self._around = [grid.neighbours(cell) for cell in range(grid.size)]
        self._lone_numbers = layout.lone_numbers
        self._patches = [opening & layout.zeros for opening in layout.openings()]
        self._in_order = sorted(each(layout.safe), key=order)
        self._premiums = {cell: self._premium(cell) for cell in self._in_order}

    def route(self) -> Iterator[Move]:
        three_bv_cells = self._lone_numbers | self._layout.zeros
        unsolved = (cell for cell in self._in_order if has(three_bv_cells & ~self._opened, cell))
        while self._opened != self._layout.safe:
            best = max(self._premiums, key=self._premiums.__getitem__)
            if self._premiums[best] >= 0:
                yield from self._chord(best)
            else:
                cell = next(unsolved)
                yield Move(Action.REVEAL, cell)
                self._play(only(cell))

    def _chord(self, cell: int) -> Iterator[Move]:
        if not has(self._opened, cell):
            yield Move(Action.REVEAL, cell)
        for mine in each(self._around[cell] & self._layout.mines & ~self._flags):
            yield Move(Action.FLAG, mine)
        yield Move(Action.CHORD, cell)
        self._play(self._around[cell] | only(cell))

    def _play(self, cells: Cells) -> None:
        """Flag the mines among them, and open the rest."""
        layout, before = self._layout, self._opened | self._flags
        self._flags |= cells & layout.mines
        self._opened |= layout.flood(cells & layout.safe, within=~self._opened)
        changed = (self._opened | self._flags) ^ before
        for cell in each(layout.grid.reach(changed) & layout.safe):
            self._premiums[cell] = self._premium(cell)

    def _premium(self, cell: int) -> int:
        if has(self._layout.zeros, cell):
            return _NEVER
        covered = (self._around[cell] | only(cell)) & ~self._opened
        cleared = (covered & self._lone_numbers).bit_count()
        if covered & self._layout.zeros:
            cleared += sum(bool(covered & patch) for patch in self._patches)
        return cleared - self._chord_cost(cell)

    def _chord_cost(self, cell: int) -> int:
        flags = (self._around[cell] & self._layout.mines & ~self._flags).bit_count()
        return flags + (1 if has(self._opened, cell) else 2)
