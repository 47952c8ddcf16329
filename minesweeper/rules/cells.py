"""Sets of cells, kept as integers: cell `n` is in the set when bit `n` is 1.

A union or an intersection of whole boards is then one operation, which is what makes flood
fills and no-guess dealing quick in plain Python.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

Cells: TypeAlias = int


def only(cell: int) -> Cells:
    return 1 << cell


def has(cells: Cells, cell: int) -> bool:
    return bool(cells >> cell & 1)


def first(cells: Cells) -> int:
    return (cells & -cells).bit_length() - 1


def each(cells: Cells) -> Iterator[int]:
    """The members, in rising order."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def cells_of(members: Iterable[int]) -> Cells:
    cells = 0
    for cell in members:
        cells |= 1 << cell
    return cells
