"""The one argument behind every pattern: the most or the fewest mines that some cells can hold.

Take a 2 with three covered cells, two of which it shares with a 1. The 1 allows *at most* one mine
in the shared cells, so the 2 has *at least* one in its third. A chain repeats that, and each link
turns "at most" into "at least" or back.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from minesweeper.logic.budget import Budget
from minesweeper.rules.cells import Cells, cells_of
from minesweeper.rules.clues import Number

# The count of mines reasons like a number that touches every covered cell. This is its `cell`.
WHOLE_BOARD = -1


@dataclass(frozen=True)
class Limit:
    """`number` has at most, or at least, this many `mines` in `cells`, because of its `shares`."""

    number: Number
    cells: Cells
    mines: int
    is_most: bool
    shares: tuple["Limit", ...] = ()  # opposite limits on its other cells; no two overlap

    @property
    def safe(self) -> Cells:
        return self.cells if self.is_most and self.mines == 0 else 0

    @property
    def mined(self) -> Cells:
        return self.cells if not self.is_most and self.mines == self.cells.bit_count() else 0

    @property
    def decided(self) -> Cells:
        return self.safe | self.mined

    @property
    def spare(self) -> Cells:
        """The number's cells that neither this limit nor its shares speak of."""
        return self.number.covered & ~self.cells & ~sum(share.cells for share in self.shares)

    @property
    def is_exact(self) -> bool:
        return not self.spare and all(share.is_exact for share in self.shares)

    @property
    def is_count(self) -> bool:
        return self.number.cell == WHOLE_BOARD

    @property
    def numbers(self) -> Cells:
        """All that it rests on."""
        return cells_of(link.number.cell for link in self.links() if not link.is_count)

    def links(self) -> Iterator["Limit"]:
        """Every limit in the argument, each after those that it rests on."""
        for share in self.shares:
            yield from share.links()
        yield self


def find_limit(start: Limit, others: Sequence[Number], depth: int, budget: Budget) -> Limit:
    """Tighten a limit that has no shares, by chains of up to `depth` more numbers.

    It takes the best share first and never thinks again, so it can miss a tighter limit.
    """
    limit = start
    while depth and not limit.decided:
        budget.spend(len(others))
        offers = [
            find_limit(
                alone(other, shared, not limit.is_most),
                [third for third in others if third is not other],
                depth - 1,
                budget,
            )
            for other in others
            if (shared := other.covered & limit.spare)
        ]
        best = max(offers, key=_worth, default=None)
        if not best or _gain(best) <= 0:
            break
        mines = limit.mines + (-_gain(best) if limit.is_most else _gain(best))
        limit = replace(limit, mines=mines, shares=(*limit.shares, best))
    return limit


def alone(number: Number, cells: Cells, is_most: bool) -> Limit:
    """What a number says of some of its cells, with no help."""
    elsewhere = 0 if is_most else (number.covered & ~cells).bit_count()
    return Limit(number, cells, number.mines - elsewhere, is_most)


def widened(decisive: Limit) -> Limit:
    """What decides one of a number's cells decides all its spare cells the same way."""
    cells = decisive.cells | decisive.spare
    return replace(decisive, cells=cells, mines=0 if decisive.is_most else cells.bit_count())


def _gain(share: Limit) -> int:
    """How much more it says than that each cell holds no mine or one."""
    return share.cells.bit_count() - share.mines if share.is_most else share.mines


def _worth(share: Limit) -> tuple[int, int, int]:
    return _gain(share), -share.numbers.bit_count(), -share.cells.bit_count()
