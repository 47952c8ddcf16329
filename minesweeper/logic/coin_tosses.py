"""Coin tosses: cells with two ways to lie, between which no safe click can ever decide."""

from collections.abc import Iterator

from minesweeper.logic.odds import Odds
from minesweeper.rules.cells import Cells, cells_of, each, first, only
from minesweeper.rules.clues import Clues
from minesweeper.rules.grid import Grid


def coin_tosses(grid: Grid, clues: Clues, odds: Odds) -> Cells:
    """`odds` must be exact."""
    undecided = clues.without(odds.safe, odds.mines)
    even = cells_of(cell for cell, chance in odds.chances.items() if chance == 0.5)
    # Two even cells that share a single mine, or a single safe cell, hold one of each.
    counts = [(number.covered, number.mines) for number in undecided.numbers]
    pairs = [
        cells & even
        for cells, mines in [*counts, (undecided.covered, undecided.mine_count)]
        if (cells & even).bit_count() == 2 and mines in (1, cells.bit_count() - 1)
    ]
    could_tell = grid.cells & ~odds.mines
    tosses = 0
    for heads, tails in _chains(pairs):
        witnesses = grid.reach(heads | tails) & could_tell & ~(heads | tails)
        if heads.bit_count() == tails.bit_count() and all(
            (around & heads).bit_count() == (around & tails).bit_count()
            for around in map(grid.neighbours, each(witnesses))
        ):
            tosses |= heads | tails
    return tosses


def _chains(pairs: list[Cells]) -> Iterator[tuple[Cells, Cells]]:
    """Pairs that share cells, as two sides. One side is all mines, and the other all safe."""
    while pairs:
        heads, tails = only(first(pairs[0])), 0
        while linked := [pair for pair in pairs if pair & (heads | tails)]:
            for pair in linked:
                pairs.remove(pair)
                if pair & heads:
                    tails |= pair & ~heads
                else:
                    heads |= pair & ~tails
        yield heads, tails
