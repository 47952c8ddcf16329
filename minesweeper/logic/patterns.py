"""The names that players give to arguments.

A pattern is known by what its numbers still need and which cells they share, and never by a
picture. So it matches however it is rotated or mirrored, and across the edge of a wrapped board.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from minesweeper.logic.limits import Limit
from minesweeper.rules.cells import Cells, first, has, only
from minesweeper.rules.clues import Clues, Number
from minesweeper.rules.grid import Grid


class Pattern(Enum):
    """From the simplest. Browsers file a player's progress by these values."""

    FULL = "full"  # a number with as many covered cells as mines
    FINISHED = "finished"  # a number that has all its mines
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    REDUCED_ONE_ONE = "reduced-1-1"
    REDUCED_ONE_TWO = "reduced-1-2"
    REDUCED_ONE_TWO_ONE = "reduced-1-2-1"
    REDUCED_ONE_TWO_TWO_ONE = "reduced-1-2-2-1"
    HOLE = "hole"
    HEX_ONE_ONE = "hex-1-1"
    HEX_ONE_TWO = "hex-1-2"
    BRIDGE = "bridge"
    PAIR = "pair"  # any other two numbers
    CORNER = "corner"
    CHAIN = "chain"  # any other three or more
    COUNT = "count"

    @property
    def rank(self) -> int:
        return list(Pattern).index(self)

    @property
    def size(self) -> int:
        """How many numbers one step of it takes. 3 stands for any more, and for the count."""
        return 1 + (self.rank > Pattern.FINISHED.rank) + (self.rank > Pattern.PAIR.rank)

    def occurs_on(self, hexagonal: bool) -> bool:
        return self in _ON_ANY_GRID or (self in _ONLY_ON_HEX) == hexagonal

    def is_shown_on_hex(self, hexagonal: bool) -> bool:
        """As asked, unless it belongs to the other grid."""
        return hexagonal == self.occurs_on(hexagonal)


_ON_ANY_GRID = {Pattern.FULL, Pattern.FINISHED, Pattern.PAIR, Pattern.CHAIN, Pattern.COUNT}
_ONLY_ON_HEX = {Pattern.HEX_ONE_ONE, Pattern.HEX_ONE_TWO, Pattern.BRIDGE}
_REDUCED = {
    Pattern.ONE_ONE: Pattern.REDUCED_ONE_ONE,
    Pattern.ONE_TWO: Pattern.REDUCED_ONE_TWO,
    Pattern.ONE_TWO_ONE: Pattern.REDUCED_ONE_TWO_ONE,
    Pattern.ONE_TWO_TWO_ONE: Pattern.REDUCED_ONE_TWO_TWO_ONE,
}


class Match(NamedTuple):
    pattern: Pattern
    numbers: Cells  # that make it up. A 1-2-1 has three, though two prove any one of its cells.
    known_mines: Cells = 0  # that reduce it


class View(NamedTuple):
    """A position as a player reads it, with the known mines taken off the numbers."""

    grid: Grid
    numbers: Sequence[Number]
    known_mines: Cells

    @classmethod
    def of(cls, grid: Grid, clues: Clues, safe: Cells, mines: Cells) -> "View":
        return cls(grid, clues.without(safe, mines).numbers, mines)


def match_inference(inference: Limit, view: View) -> Match:
    """The pattern of a limit that decides its cells."""
    if inference.is_count:
        return Match(Pattern.COUNT, inference.numbers)
    if not inference.shares:
        return Match(Pattern.FINISHED if inference.safe else Pattern.FULL, inference.numbers)
    if inference.numbers.bit_count() == 2:
        now = {number.cell: number for number in view.numbers}
        return match_pair(now[inference.number.cell], now[inference.shares[0].number.cell], view)
    return Match(
        Pattern.CORNER if _is_corner(inference, view.grid) else Pattern.CHAIN, inference.numbers
    )


def match_pair(one: Number, other: Number, view: View) -> Match:
    """The pattern of two numbers that decide a cell between them."""
    pattern, numbers, _ = _by_needs(one, other, view)
    known_mines = view.grid.reach(numbers) & view.known_mines
    return Match(_REDUCED.get(pattern, pattern) if known_mines else pattern, numbers, known_mines)


def _by_needs(one: Number, other: Number, view: View) -> Match:
    lesser, greater = sorted([one, other], key=lambda number: number.mines)
    both = only(one.cell) | only(other.cell)
    needs = lesser.mines, greater.mines
    touch = has(view.grid.neighbours(one.cell), other.cell)
    if view.grid.hexagonal:
        named = {(1, 1): Pattern.HEX_ONE_ONE, (1, 2): Pattern.HEX_ONE_TWO}
        return Match(named.get(needs, Pattern.PAIR) if touch else Pattern.BRIDGE, both)
    if needs == (1, 1) and touch and _lie_apart(one.covered & other.covered, view.grid):
        return Match(Pattern.HOLE, both)
    if needs == (1, 2):
        return _one_two(lesser, greater, view)
    return Match(Pattern.ONE_ONE if needs == (1, 1) else Pattern.PAIR, both)


def _one_two(one: Number, two: Number, view: View) -> Match:
    """A 1-2 may be half of a longer pattern."""
    both = only(one.cell) | only(two.cell)
    mine = two.covered & ~one.covered
    for other_mine, other_one in _mines_forced_on(two, view).items():
        if other_mine != mine:
            return Match(Pattern.ONE_TWO_ONE, both | only(other_one))
    for twin in view.numbers:
        shared = twin.covered & two.covered
        if twin.mines == 2 and shared & mine and shared.bit_count() == 2:
            other_one = _mines_forced_on(twin, view).get(shared ^ mine, one.cell)
            if other_one != one.cell:
                return Match(Pattern.ONE_TWO_TWO_ONE, both | only(twin.cell) | only(other_one))
    return Match(Pattern.ONE_TWO, both)


def _mines_forced_on(two: Number, view: View) -> dict[Cells, int]:
    """Each mine that a 1-2 finds for this 2, with the cell of the 1."""
    return {
        own: one.cell
        for one in view.numbers
        if one.mines == 1 and (own := two.covered & ~one.covered).bit_count() == 1
    }


def _is_corner(inference: Limit, grid: Grid) -> bool:
    """One number between two that each share cells with it, at a wall's corner."""
    if grid.hexagonal or len(inference.shares) != 2 or inference.numbers.bit_count() != 3:
        return False
    return all(
        not inference.numbers & ~grid.reach(only(link.number.cell)) for link in inference.links()
    )


def _lie_apart(cells: Cells, grid: Grid) -> bool:
    """Whether they are on two sides of something, and not in one patch."""
    patch = only(first(cells)) if cells else 0
    while more := grid.reach(patch) & cells & ~patch:
        patch |= more
    return patch != cells
