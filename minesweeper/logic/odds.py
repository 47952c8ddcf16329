"""Each covered cell's exact chance of a mine, over all the layouts that fit the clues."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from math import comb
from typing import NamedTuple

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.counting import Sweep, groups
from minesweeper.logic.deduction import settle
from minesweeper.rules.cells import Cells, each
from minesweeper.rules.clues import Clues, Number, covered_by

# Division can round a chance to 0 or 1, and those must mean certainty.
_NEARLY = 1e-15


class Odds(NamedTuple):
    safe: Cells  # certainly
    mines: Cells  # certainly
    chances: Mapping[int, float]  # by cell
    exact: bool  # if not, `chances` holds only some certain cells


def find_odds(clues: Clues, budget: Budget) -> Odds:
    safe, mines, undecided = settle(clues.numbers)
    chances: dict[int, float] = {}
    exact = False
    with suppress(TooHardError):
        unknown = clues.covered & ~safe & ~mines
        total, mined = _count(undecided, unknown, clues.mine_count - mines.bit_count(), budget)
        for cells, layouts in mined:
            safe |= cells if layouts == 0 else 0
            mines |= cells if layouts == total else 0
            chances |= dict.fromkeys(each(cells), min(max(layouts / total, _NEARLY), 1 - _NEARLY))
        exact = True
    chances |= dict.fromkeys(each(safe), 0.0) | dict.fromkeys(each(mines), 1.0)
    return Odds(safe, mines, chances, exact)


def _count(
    numbers: list[Number], unknown: Cells, mine_count: int, budget: Budget
) -> tuple[int, list[tuple[Cells, int]]]:
    """How many layouts there are; and sets of cells, with how many layouts mine each member."""
    sweeps = [Sweep(group, budget) for group in groups(numbers)]
    unknown &= ~covered_by(numbers)
    inland = unknown.bit_count()

    # before[i] counts the layouts of the first i groups, by the mines that they use.
    before = [{0: 1}]
    for sweep in sweeps:
        before.append(_combine(before[-1], sweep.ways, budget))

    # `after` counts the ways to finish the board, by the mines used so far.
    after = {used: comb(inland, mine_count - used) for used in before[-1] if used <= mine_count}
    mined = []
    if inland:
        inland_mines = sum(before[-1][used] * after[used] * (mine_count - used) for used in after)
        mined.append((unknown, inland_mines // inland))
    for sweep, earlier in zip(sweeps[::-1], before[-2::-1], strict=True):
        mined += sweep.mined({used: _finish(earlier, used, after) for used in sweep.ways})
        after = {used: _finish(sweep.ways, used, after) for used in earlier}
    return after[0], mined


def _combine(first: Mapping[int, int], second: Mapping[int, int], budget: Budget) -> dict[int, int]:
    budget.spend(len(first) * len(second))
    both: dict[int, int] = defaultdict(int)
    for used, ways in first.items():
        for more, more_ways in second.items():
            both[used + more] += ways * more_ways
    return both


def _finish(ways: Mapping[int, int], used: int, after: Mapping[int, int]) -> int:
    return sum(count * after.get(used + more, 0) for more, count in ways.items())
