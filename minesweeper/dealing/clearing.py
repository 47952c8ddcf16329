"""Whether reasoning alone clears a layout.

The dealer knows the layout, so it need not count anything. It keeps two sets, the unsolved safe
cells and the unsolved mines, and applies each rule to the whole board at once:

1. A number that touches no unsolved mine opens all that it touches.
2. A number that touches no unsolved safe cell solves all its mines.
3. Of two numbers that share a neighbour, if the unsolved cells that only one touches are all
   mines, and those that only the other touches are all safe, both groups are solved.
4. When every mine is solved, the rest is safe.

These rules choose the daily board, so what they can clear must never change. A stronger dealer
needs rules of its own beside them.
"""

from functools import lru_cache
from typing import NamedTuple

from minesweeper.rules.cells import Cells, only
from minesweeper.rules.grid import CellMap, Grid, Offset
from minesweeper.rules.layout import Layout

# The pairings are in order of distance, and on every grid these first ones are of neighbours.
_NEAREST_PAIRINGS = 4


class Unsolved(NamedTuple):
    safe: Cells
    mines: Cells


class _Pairing(NamedTuple):
    """Two numbers at one offset. Directions are given by their index in `Grid.directions`."""

    to_first: CellMap
    to_second: CellMap
    first_only: tuple[int, ...]
    second_only: tuple[int, ...]


def needs_no_guess(layout: Layout, start: int) -> bool:
    return not clear_from(layout.grid, layout.mines, start).safe


def unsolved_at(grid: Grid, mines: Cells, start: int) -> Unsolved:
    """Everything but the first cell."""
    return Unsolved(grid.cells ^ (mines | only(start)), mines)


def clear_from(grid: Grid, mines: Cells, start: int) -> Unsolved:
    return clear(grid, mines, unsolved_at(grid, mines, start))


def clear(grid: Grid, all_mines: Cells, unsolved: Unsolved) -> Unsolved:
    """Apply the rules until nothing is left or none of them works."""
    while (unsolved := clear_by_single_numbers(grid, all_mines, unsolved)).safe:
        safe, mines = unsolved
        busy = (grid.cells ^ all_mines ^ safe) & grid.reach(safe)
        if not (solved := _solved_by_a_pair(grid, busy, safe, mines)):
            break
        unsolved = Unsolved(safe ^ (safe & solved), mines ^ (mines & solved))
    return unsolved


def clear_by_single_numbers(grid: Grid, all_mines: Cells, unsolved: Unsolved) -> Unsolved:
    """Like `clear`, without rule 3."""
    reach = grid.reach
    safe, mines = unsolved
    opened = grid.cells ^ all_mines ^ safe
    while safe and mines:
        # `a ^ (a & b)` is `a & ~b`, without the slow negative number.
        found = safe & reach(opened ^ (opened & reach(mines)))
        safe ^= found
        opened |= found
        found_mines = mines & reach(opened ^ (opened & reach(safe)))
        if not (found or found_mines):
            return Unsolved(safe, mines)
        mines ^= found_mines
    return Unsolved(0, 0)


def has_coin_toss(grid: Grid, mines: Cells) -> bool:
    """Whether a mine and a safe neighbour could trade places without changing any other number.

    No reasoning clears such a layout, and spotting one is far quicker than trying.
    """
    _, backward, pairings = _geometry(grid)
    safe = grid.cells ^ mines
    sees_safe = [shift(safe) for shift in backward]
    for to_first, _, first_only, second_only in pairings[:_NEAREST_PAIRINGS]:
        told_by_first = told_by_second = 0
        for direction in first_only:
            told_by_first |= sees_safe[direction]
        for direction in second_only:
            told_by_second |= sees_safe[direction]
        if mines & to_first(safe & ~told_by_second) & ~told_by_first:
            return True
    return False


def _solved_by_a_pair(grid: Grid, numbers: Cells, safe: Cells, mines: Cells) -> Cells:
    """What rule 3 solves at the nearest offset where it solves anything."""
    forward, backward, pairings = _geometry(grid)
    unsolved = safe | mines
    sees_safe = [shift(safe) for shift in backward]
    sees_mine = [shift(mines) for shift in backward]
    for to_first, to_second, first_only, second_only in pairings:
        unfit_first = unfit_second = 0
        for direction in first_only:
            unfit_first |= sees_safe[direction]
        for direction in second_only:
            unfit_second |= sees_mine[direction]
        firsts = to_first(numbers ^ (numbers & unfit_second)) & numbers
        firsts ^= firsts & unfit_first
        if firsts:
            seconds = to_second(firsts)
            solved = 0
            for direction in first_only:
                solved |= forward[direction](firsts)
            for direction in second_only:
                solved |= forward[direction](seconds)
            if solved & unsolved:
                return solved
    return 0


@lru_cache(maxsize=16)
def _geometry(grid: Grid) -> tuple[list[CellMap], list[CellMap], list[_Pairing]]:
    directions = grid.directions
    offsets = {(a[0] + b[0], a[1] + b[1]) for a in directions for b in directions} - {(0, 0)}
    shift = {offset: grid.shift(offset) for offset in offsets}

    def unshared(offset: Offset) -> tuple[int, ...]:
        shared = {offset} | {(offset[0] + across, offset[1] + down) for across, down in directions}
        return tuple(index for index, direction in enumerate(directions) if direction not in shared)

    def reverse(offset: Offset) -> Offset:
        return -offset[0], -offset[1]

    pairings = [
        _Pairing(shift[reverse(offset)], shift[offset], unshared(offset), unshared(reverse(offset)))
        for offset in sorted(offsets, key=lambda offset: (len(unshared(offset)), offset))
    ]
    return (
        [shift[direction] for direction in directions],
        [shift[reverse(direction)] for direction in directions],
        pairings,
    )
