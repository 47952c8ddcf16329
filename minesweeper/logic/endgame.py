"""Perfect play when few layouts are left, by trying every order of guesses.

The layouts are numbered, and a set of them is an integer, as a set of cells is. Opening a cell
drops the layouts that mine it, and splits the rest by the number that it would show. A set is
worth as many of its layouts as the best play wins.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

from minesweeper.logic.budget import Budget
from minesweeper.rules.cells import Cells, each, has
from minesweeper.rules.grid import Grid

# For each number that one cell could show, the layouts in which it does.
_Split: TypeAlias = tuple[int, ...]


class Endgame:
    def __init__(self, grid: Grid, cells: Cells, layouts: Sequence[Cells], budget: Budget) -> None:
        """`cells` are those that may be opened."""
        self._budget = budget
        self._splits: dict[int, _Split] = {}
        self._numbers: dict[int, list[int]] = {}  # of each part of a cell's split
        self._known: dict[int, int] = {}
        for cell in each(cells):
            budget.spend(len(layouts) // 4)
            around = grid.neighbours(cell)
            showing: dict[int, int] = defaultdict(int)
            for index, mines in enumerate(layouts):
                if not has(mines, cell):
                    showing[(mines & around).bit_count()] |= 1 << index
            self._splits[cell], self._numbers[cell] = tuple(showing.values()), list(showing)

    def wins(self, cell: int, to_beat: int = 0) -> int:
        """In how many layouts opening `cell` leads to a win; 0 unless that is over `to_beat`."""
        return self._wins_after(self._splits[cell], list(self._splits.values()), to_beat)

    def wins_by_number(self, cell: int) -> dict[int, int]:
        """The same, for each count of the layouts' mines that the cell could have around it."""
        splits = list(self._splits.values())
        worths = (self._worth(part, splits) for part in self._splits[cell])
        return dict(zip(self._numbers[cell], worths, strict=True))

    def _wins_after(self, split: _Split, others: list[_Split], to_beat: int) -> int:
        at_most = sum(part.bit_count() for part in split)
        for part in sorted(split, key=int.bit_count, reverse=True):
            if at_most <= to_beat:
                break
            at_most -= part.bit_count() - self._worth(part, others)
        return at_most if at_most > to_beat else 0

    def _worth(self, layouts: int, splits: list[_Split]) -> int:
        if layouts.bit_count() == 1:
            return 1
        if layouts not in self._known:
            self._known[layouts] = self._search(layouts, splits)
        return self._known[layouts]

    def _search(self, layouts: int, splits: list[_Split]) -> int:
        self._budget.spend(len(splits))
        # A cell that can show only one number is *dead*: it tells nothing, so it can wait.
        survivors: dict[_Split, int] = {}
        for index, split in enumerate(splits):
            parts = [left for part in split if (left := part & layouts)]
            if len(parts) < 2:
                continue
            if (safe_in := sum(parts)) == layouts:
                # It is safe, so there is no harm in opening it first.
                return self._wins_after(tuple(parts), [*survivors, *splits[index + 1 :]], 0)
            survivors[tuple(parts)] = safe_in.bit_count()
        living = sorted(survivors, key=survivors.__getitem__, reverse=True)
        best = 1  # with only dead cells left, the player picks one layout and hopes
        for split in living:
            if survivors[split] <= best:
                break
            best = self._wins_after(split, living, best) or best
        return best
