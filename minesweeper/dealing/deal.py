"""Dealing a board for a first click, with or without the promise that it needs no guess."""

from random import Random
from time import monotonic
from typing import NamedTuple

from minesweeper.dealing.clearing import clear, clear_from, has_coin_toss
from minesweeper.dealing.repair import Repair
from minesweeper.dealing.scatter import room_for_mines, scatter
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Mode, Setup

TIME_LIMIT_S = 2.0

# Rejection keeps every clearable layout equally likely, so it is used while it is quick: for
# boards up to about Expert's density and mine count, and for a bounded number of tries.
_REJECTION_DENSITY = 0.21
_REJECTION_MINES = 120
_REJECTION_TRIES = 200


class Deal(NamedTuple):
    layout: Layout
    proven: bool


def deal(setup: Setup, start: int, random: Random, time_limit_s: float = TIME_LIMIT_S) -> Deal:
    """A layout that is safe at `start`. A no-guess deal that runs out of time is not `proven`.

    It pays no heed to the setup's level. `deal_by_level` does.
    """
    grid = setup.grid
    count = setup.mine_count
    room = room_for_mines(setup, start)
    rejections_left = _REJECTION_TRIES if is_sparse(setup) else 0
    deadline = monotonic() + time_limit_s
    repair = Repair(grid, start, room, random, deadline)
    while setup.mode is Mode.NO_GUESS and monotonic() < deadline:
        mines = scatter(count, room, random)
        if rejections_left and has_coin_toss(grid, mines):
            rejections_left -= 1
            continue
        unsolved = clear_from(grid, mines, start)
        if not unsolved.safe:
            return Deal(Layout(grid, mines), proven=True)
        if rejections_left:
            rejections_left -= 1
        elif mines := repair.until_cleared(mines, clear, unsolved):
            return Deal(Layout(grid, mines), proven=True)
    return Deal(Layout(grid, scatter(count, room, random)), proven=False)


def is_sparse(setup: Setup) -> bool:
    return setup.mine_count <= min(_REJECTION_MINES, _REJECTION_DENSITY * setup.grid.size)
