"""Why a position is impossible: the fewest numbers that cannot all be right."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.layouts import Layouts, SweepCache
from minesweeper.rules.cells import Cells, cells_of, each, only
from minesweeper.rules.clues import Clues, covered_by

# For making sure that no other set is smaller. Past it, the set still has no number to spare.
_SEARCH_WORK = 60_000


class Clash(NamedTuple):
    numbers: Cells  # none, if the count of mines does not even fit the flags and the cells
    is_with_count: bool  # they clash only with the count of mines


def smallest_clash(clues: Clues, uncounted: Clues, budget: Budget) -> Clash:
    """No layout may fit `clues`. `uncounted` are the same, with a count that says nothing."""
    is_with_count = Layouts(uncounted, budget).count > 0
    search = _Search(clues if is_with_count else uncounted, is_with_count)
    return Clash(search.smallest(budget), is_with_count)


class _Search:
    """A set of numbers is given as their cells."""

    def __init__(self, clues: Clues, is_with_count: bool) -> None:
        self._clues = clues
        self._is_with_count = is_with_count
        self._numbers = {number.cell: number for number in clues.numbers}
        self._all = cells_of(self._numbers)
        self._cache: SweepCache = {}

    def smallest(self, budget: Budget) -> Cells:
        best = suspects = self._trimmed(self._all, budget)
        with suppress(TooHardError):
            # Once the rest agree, every clash has one of the suspects in it.
            while best.bit_count() > 1 and self._clashes(self._all & ~suspects, budget):
                another = self._trimmed(self._all & ~suspects, budget)
                best, suspects = min(best, another, key=int.bit_count), suspects | another
            portion = budget.portion(_SEARCH_WORK)
            sets = set(map(only, each(suspects)))
            for _size in range(1, best.bit_count()):
                for numbers in sorted(sets):
                    if self._clashes(numbers, portion):
                        return numbers
                portion.spend(len(sets) * len(self._numbers) // 10)
                sets = {numbers | only(cell) for numbers in sets for cell in self._beside(numbers)}
        return best

    def _trimmed(self, numbers: Cells, budget: Budget) -> Cells:
        """Without those that the clash does not need. Dropping many at a time is quicker."""
        with suppress(TooHardError):
            for halvings in range(self._all.bit_count().bit_length()):
                cells = list(each(numbers))
                size = max(1, self._all.bit_count() >> halvings)
                for start in range(0, len(cells), size):
                    rest = numbers & ~cells_of(cells[start : start + size])
                    if self._clashes(rest, budget):
                        numbers = rest
        return numbers

    def _beside(self, numbers: Cells) -> Iterable[int]:
        """The others that could clash with these. Through the count of mines, any could."""
        area = covered_by(self._numbers[cell] for cell in each(numbers))
        others = each(self._all & ~numbers)
        return (c for c in others if self._is_with_count or self._numbers[c].covered & area)

    def _clashes(self, numbers: Cells, budget: Budget) -> bool:
        chosen = tuple(self._numbers[cell] for cell in each(numbers))
        return not Layouts(self._clues._replace(numbers=chosen), budget, self._cache).count
