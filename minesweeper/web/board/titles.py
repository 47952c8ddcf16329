"""The name of a board, wherever one is shown."""

from dataclasses import replace
from itertools import product

from minesweeper.play import categories
from minesweeper.rules.game import Game
from minesweeper.rules.setup import PRESETS, Level, Mode, Setup
from minesweeper.translations import _, ngettext
from minesweeper.web.lib import formatting


def preset_titles() -> dict[str, str]:
    return {"beginner": _("Beginner"), "intermediate": _("Intermediate"), "expert": _("Expert")}


def setup_title(setup: Setup) -> str:
    title = _size_and_mode(setup)
    if setup.grid.hexagonal:
        title = _("%(board)s, hex", board=title)
    if setup.grid.wrap:
        title = _("%(board)s, wrap-around", board=title)
    return title


def _size_and_mode(setup: Setup) -> str:
    grid = setup.grid
    title = preset_titles().get(setup.preset) or ngettext(
        "%(width)s × %(height)s with %(num)s mine",
        "%(width)s × %(height)s with %(num)s mines",
        setup.mine_count,
        width=grid.width,
        height=grid.height,
    )
    if setup.mode is Mode.NO_GUESS:
        title = {
            None: _("%(board)s, no guessing", board=title),
            Level.EASY: _("%(board)s, no guessing (easy)", board=title),
            Level.MEDIUM: _("%(board)s, no guessing (medium)", board=title),
            Level.HARD: _("%(board)s, no guessing (hard)", board=title),
        }[setup.level]
    if setup.mode is Mode.FAIR:
        title = _("%(board)s, fair", board=title)
    return title


def game_title(game: Game) -> str:
    if game.day:
        return _("Daily %(date)s", date=formatting.day(game.day))
    return setup_title(categories.setup_as_dealt(game))


def heading(game: Game) -> str:
    """Beside the board, where the grid has buttons. Until the deal, it is what was asked for."""
    if game.day:
        return game_title(game)
    return _size_and_mode(categories.setup_as_dealt(game) if game.layout.mines else game.setup)


def category_title(key: str) -> str | None:
    if key == categories.DAILY:
        return _("Daily")
    setup = categories.setup_of(key)
    return setup_title(setup) if setup else None


def common_titles() -> dict[str, str]:
    """By category, for all but custom sizes. With these, Statistics seldom needs the server."""
    setups = []
    for name, hexagonal, wrap in product(PRESETS, [False, True], [False, True]):
        classic = Setup.named(name, hexagonal, wrap)
        setups += [replace(classic, mode=mode) for mode in Mode]
        setups += [replace(classic, mode=Mode.NO_GUESS, level=level) for level in Level]
    titles = {categories.setup_key(setup): setup_title(setup) for setup in setups}
    return titles | {categories.DAILY: _("Daily")}
