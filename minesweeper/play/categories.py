"""What a game counts as. Browsers file it under its category's key, and never look inside that."""

import re
from dataclasses import replace
from enum import Enum

from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import PRESETS, Level, Mode, Setup

DAILY = "daily"

_CUSTOM = re.compile(r"custom-([0-9]{1,4})x([0-9]{1,4})-([0-9]{1,4})")


class Result(Enum):
    WON = "won"
    ASSISTED = "assisted"  # a win that can set no best time
    LOST = "lost"


def result(finished: Game) -> Result:
    if finished.status is Status.LOST or finished.lost_once:
        return Result.LOST
    return Result.ASSISTED if finished.assisted else Result.WON


def category(game: Game) -> str:
    return DAILY if game.day else setup_key(setup_as_dealt(game))


def setup_as_dealt(game: Game) -> Setup:
    """A game counts as what its board is proven to be, whatever was asked for."""
    if game.proven:
        return replace(game.setup, mode=Mode.NO_GUESS, level=game.level)
    if game.setup.mode is Mode.NO_GUESS:
        return replace(game.setup, mode=Mode.CLASSIC, level=None)
    return game.setup


def setup_key(setup: Setup) -> str:
    """Such as `expert+hex`. Players' histories hold these, so a setup's key never changes."""
    grid = setup.grid
    size = setup.preset
    if size not in PRESETS:
        size = f"custom-{grid.width}x{grid.height}-{setup.mine_count}"
    options = {
        "hex": grid.hexagonal,
        "wrap": grid.wrap,
        setup.mode.value: setup.mode is not Mode.CLASSIC,
    }
    options |= {level.value: level is setup.level for level in Level}
    return "+".join([size, *(option for option, applies in options.items() if applies)])


def setup_of(key: str) -> Setup | None:
    """The setup with this key. There is none if, say, a later release made the key."""
    size, *options = key.split("+")
    mode = next((mode for mode in Mode if mode.value in options), Mode.CLASSIC)
    level = next((level for level in Level if level.value in options), None)
    try:
        setup = _sized(size, hexagonal="hex" in options, wrap="wrap" in options)
        setup = replace(setup, mode=mode, level=level)
    except InvalidInputError:
        return None
    return setup if setup_key(setup) == key else None


def _sized(size: str, hexagonal: bool, wrap: bool) -> Setup:
    if size in PRESETS:
        return Setup.named(size, hexagonal, wrap)
    if not (custom := _CUSTOM.fullmatch(size)):
        raise InvalidInputError(size)
    width, height, mine_count = map(int, custom.groups())
    return Setup(Grid(width, height, hexagonal, wrap), mine_count)
