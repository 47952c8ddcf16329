"""The daily board: the same for a date on every installation, for good.

docs/formats.md gives the recipe, and the tests hold boards that it must keep giving.
"""

from dataclasses import replace
from datetime import date, timedelta
from hashlib import shake_256
from itertools import count
from struct import iter_unpack

from minesweeper.dealing.clearing import needs_no_guess
from minesweeper.rules.cells import cells_of, each, only
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup

# Not `NO_GUESS`: the player did not choose that, so a new game after it should not inherit it.
SETUP = Setup(Grid(16, 16), mine_count=40)
START = 8 * 16 + 8


def daily_game(day: date, practice: bool) -> Game:
    """That day's board, already opened."""
    candidates = (_candidate(day, attempt) for attempt in count())
    layout = next(layout for layout in candidates if needs_no_guess(layout, START))
    game = Game(SETUP, layout, proven=True, practice=practice, day=day)
    return game.play(Action.REVEAL, START)


def recognised(game: Game, today: date, also: date | None = None) -> Game:
    """The game with its `day` set, if its layout is a recent daily board or that of `also`.

    A share code holds no date. A recent day is today or yesterday somewhere on Earth.
    """
    nearby = [today + timedelta(days) for days in (-2, -1, 0, 1)]
    for day in [*nearby, also] if also else nearby:
        if game.grid == SETUP.grid and game.layout == daily_game(day, practice=True).layout:
            return replace(game, day=day)
    return game


def _candidate(day: date, attempt: int) -> Layout:
    """Every cell draws a lot, and the lowest lots away from the start are the mines."""
    grid = SETUP.grid
    stream = shake_256(f"minesweeper daily {day.isoformat()} {attempt}".encode())
    lots = list(iter_unpack(">Q", stream.digest(8 * grid.size)))
    room = grid.cells ^ grid.reach(only(START))
    return Layout(grid, cells_of(sorted(each(room), key=lots.__getitem__)[: SETUP.mine_count]))
