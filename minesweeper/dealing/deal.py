"""Dealing a board for a first click, with or without the promise that it needs no guess."""

from random import Random
from time import monotonic
from typing import NamedTuple

from minesweeper.dealing.clearing import Unsolved, clear, clear_from, has_coin_toss
from minesweeper.dealing.scatter import pick, room_for_mines, scatter
from minesweeper.rules.cells import Cells, only
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Setup

TIME_LIMIT_S = 2.0

# Rejection keeps every clearable layout equally likely, so it is used while it is quick: for
# boards up to about Expert's density and mine count, and for a bounded number of tries.
_REJECTION_DENSITY = 0.21
_REJECTION_MINES = 120
_REJECTION_TRIES = 200
_REPAIRS_PER_MINE = 3


class Deal(NamedTuple):
    layout: Layout
    proven: bool


def deal(setup: Setup, start: int, random: Random, time_limit_s: float = TIME_LIMIT_S) -> Deal:
    """A layout that is safe at `start`. A no-guess deal that runs out of time is not `proven`."""
    grid = setup.grid
    count = setup.mine_count
    room = room_for_mines(setup, start)
    sparse = count <= min(_REJECTION_MINES, _REJECTION_DENSITY * grid.size)
    rejections_left = _REJECTION_TRIES if sparse else 0
    deadline = monotonic() + time_limit_s
    while setup.no_guess and monotonic() < deadline:
        mines = scatter(count, room, random)
        if rejections_left and has_coin_toss(grid, mines):
            rejections_left -= 1
            continue
        unsolved = clear_from(grid, mines, start)
        if not unsolved.safe:
            return Deal(Layout(grid, mines), proven=True)
        if rejections_left:
            rejections_left -= 1
        elif mines := _repair(grid, mines, unsolved, start, room, random, deadline):
            return Deal(Layout(grid, mines), proven=True)
    return Deal(Layout(grid, scatter(count, room, random)), proven=False)


def _repair(
    grid: Grid,
    mines: Cells,
    unsolved: Unsolved,
    start: int,
    room: Cells,
    random: Random,
    deadline: float,
) -> Cells:
    """Move mines away from where reasoning stalls until it clears the board; 0 if it never does."""
    for _ in range(_REPAIRS_PER_MINE * mines.bit_count() + grid.size):
        opened = grid.cells ^ mines ^ unsolved.safe
        in_sight = grid.reach(opened)
        # With no unsolved mine in sight, solved mines wall the rest in.
        culprits = in_sight & unsolved.mines
        culprits = culprits or in_sight & mines & grid.reach(unsolved.safe | unsolved.mines)
        hideouts = unsolved.safe & room & ~in_sight or room & opened or room & ~mines
        if not (culprits and hideouts) or monotonic() > deadline:
            break
        vacated, filled = only(pick(culprits, random)), only(pick(hideouts, random))
        mines ^= vacated | filled
        safe = (unsolved.safe | vacated) & ~filled
        unsolved = clear(grid, mines, Unsolved(safe, (unsolved.mines | filled) & mines))
        if not unsolved.safe:
            # Moving a mine changes numbers that earlier steps relied on.
            unsolved = clear_from(grid, mines, start)
            if not unsolved.safe:
                return mines
    return 0
