"""All the layouts that fit some clues: how many there are, and what they look like."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from random import Random
from typing import TypeAlias

from minesweeper.logic.budget import Budget
from minesweeper.logic.counting import Sweep, groups, weighted_choice
from minesweeper.logic.deduction import settle
from minesweeper.rules.cells import Cells, cells_of, each
from minesweeper.rules.clues import Clues, Number, covered_by

# Positions that differ by one move have most of their groups in common.
SweepCache: TypeAlias = dict[tuple[Number, ...], Sweep]

_comb = lru_cache(maxsize=4096)(comb)


class Layouts:
    """A layout is given as its mines among the covered cells. Clues that clash have none.

    It has three parts: the cells that single numbers settle, a sweep for each group of numbers
    that is left, and the *inland* cells, which touch no number and take the remaining mines.
    """

    def __init__(self, clues: Clues, budget: Budget, cache: SweepCache | None = None) -> None:
        budget.spend(len(clues.numbers))
        self.settled = safe, mines, numbers = settle(clues.numbers)
        self._budget = budget
        self._inland = clues.covered & ~(safe | mines | covered_by(numbers))
        self._mine_count = clues.mine_count - mines.bit_count()
        clash = any(not 0 < number.mines < number.covered.bit_count() for number in numbers)
        self._sweeps = [] if clash else _sweeps(numbers, budget, {} if cache is None else cache)

        # _before[i] counts the layouts of the first i groups, by the mines that they use.
        self._before: list[Mapping[int, int]] = [{} if clash else {0: 1}]
        for sweep in self._sweeps:
            self._before.append(_combine(self._before[-1], sweep.ways, budget))
        # The ways to fill the inland, by the mines that all the groups use.
        self._inland_ways = {
            used: _comb(self._inland.bit_count(), self._mine_count - used)
            for used in self._before[-1]
            if used <= self._mine_count
        }
        self.count = _finish(self._before[-1], 0, self._inland_ways)

    def mined(self) -> Iterator[tuple[Cells, int]]:
        """The unsettled cells in sets, each with how many layouts mine any one of its members."""
        after = self._inland_ways  # the ways to finish the board, by the mines used so far
        if self._inland:
            ways = self._before[-1]
            mines = sum(ways[used] * after[used] * (self._mine_count - used) for used in after)
            yield self._inland, mines // self._inland.bit_count()
        for sweep, earlier in self._backwards():
            yield from sweep.mined({used: _finish(earlier, used, after) for used in sweep.ways})
            after = {used: _finish(sweep.ways, used, after) for used in earlier}

    def safe(self) -> Cells:
        """The cells that no layout mines."""
        safe = self.settled.safe
        for cells, layouts in self.mined():
            safe |= 0 if layouts else cells
        return safe

    def draw(self, random: Random) -> Cells:
        """One layout, each being equally likely. There must be one."""
        totals = {used: self._before[-1][used] * ways for used, ways in self._inland_ways.items()}
        used = weighted_choice(totals, random)
        mines = cells_of(random.sample(list(each(self._inland)), self._mine_count - used))
        for sweep, earlier in self._backwards():
            shares = {own: ways * earlier.get(used - own, 0) for own, ways in sweep.ways.items()}
            own = weighted_choice(shares, random)
            mines |= sweep.draw(own, random)
            used -= own
        return mines | self.settled.mines

    def listed(self) -> list[Cells]:
        """Every layout. Look at `count` first."""
        inland = list(each(self._inland))
        # The parts that are decided so far, by the mines that they leave to the earlier groups.
        partial = {
            used: [cells_of(mines) for mines in combinations(inland, self._mine_count - used)]
            for used in self._inland_ways
        }
        for sweep, earlier in self._backwards():
            longer: dict[int, list[Cells]] = defaultdict(list)
            for used, rests in partial.items():
                for own in sweep.ways:
                    if rests and used - own in earlier:
                        longer[used - own] += [a | b for a in sweep.listed(own) for b in rests]
            partial = longer
        return [mines | self.settled.mines for mines in partial.get(0, [])]

    def _backwards(self) -> Iterator[tuple[Sweep, Mapping[int, int]]]:
        """Each group from the last, with the count of the groups before it."""
        return zip(self._sweeps[::-1], self._before[-2::-1], strict=True)


def _sweeps(numbers: Sequence[Number], budget: Budget, cache: SweepCache) -> list[Sweep]:
    keys = [tuple(group) for group in groups(numbers)]
    for group in keys:
        if group not in cache:
            cache[group] = Sweep(group, budget)
    return [cache[group] for group in keys]


def _combine(first: Mapping[int, int], second: Mapping[int, int], budget: Budget) -> dict[int, int]:
    budget.spend(len(first) * len(second))
    both: dict[int, int] = defaultdict(int)
    for used, ways in first.items():
        for more, more_ways in second.items():
            both[used + more] += ways * more_ways
    return both


def _finish(ways: Mapping[int, int], used: int, after: Mapping[int, int]) -> int:
    return sum(count * after.get(used + more, 0) for more, count in ways.items())
