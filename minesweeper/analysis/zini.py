"""Greedy ZiNi: an estimate of the fewest clicks that clear a board, with flags and chords.

A safe cell's *premium* is the clicks that chording it would save. The best premium is played
while it is not negative, and otherwise the first unsolved 3BV cell is clicked.
"""

from minesweeper.rules.cells import Cells, each, has, only
from minesweeper.rules.layout import Layout

_NEVER = -1  # any negative premium


def zini(layout: Layout) -> int:
    return _Greedy(layout).clear()


class _Greedy:
    def __init__(self, layout: Layout) -> None:
        grid = layout.grid
        self._layout = layout
        self._opened = self._flags = 0
        self._around = [grid.neighbours(cell) for cell in range(grid.size)]
        self._lone_numbers = layout.lone_numbers
        self._patches = [opening & layout.zeros for opening in layout.openings()]
        # Ties go column by column, as in other programs. Another order gives another figure.
        self._by_column = sorted(each(layout.safe), key=lambda cell: cell % grid.width)
        self._premiums = {cell: self._premium(cell) for cell in self._by_column}

    def clear(self) -> int:
        clicks = 0
        three_bv_cells = self._lone_numbers | self._layout.zeros
        unsolved = (cell for cell in self._by_column if has(three_bv_cells & ~self._opened, cell))
        while self._opened != self._layout.safe:
            best = max(self._premiums, key=self._premiums.__getitem__)
            if self._premiums[best] >= 0:
                clicks += self._chord_cost(best)
                self._play(self._around[best] | only(best))
            else:
                clicks += 1
                self._play(only(next(unsolved)))
        return clicks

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
