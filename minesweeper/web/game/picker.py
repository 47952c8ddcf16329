"""The forms that choose a board."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import PRESETS, Level, Mode, Setup
from minesweeper.translations import _, ngettext, pgettext
from minesweeper.web.board.titles import preset_titles
from minesweeper.web.lib.formatting import decimal

_MODES = {mode.value: mode for mode in Mode}
_LEVELS: dict[str, Level | None] = {"any": None} | {level.value: level for level in Level}
# What one press can change of the setup on show.
CHANGES = [*PRESETS, *_MODES, *_LEVELS, "no-hex", "no-wrap"]


class Preset(NamedTuple):
    name: str
    title: str
    size: str
    fields: tuple[int, int, int]  # width, height and mines


class SizePreview(NamedTuple):
    density: str
    most_mines: int | None
    grid: Grid | None = None  # to sketch
    mines: Sequence[tuple[float, float]] = ()  # across and down in the sketch, in cells


class Choice(NamedTuple):
    change: str
    title: str
    about: str
    is_chosen: bool


class Picker(NamedTuple):
    chosen: str
    presets: list[Preset]
    custom_size: str
    modes: list[Choice]
    levels: list[Choice]
    values: dict[str, str]  # as the Custom form would post them


def picker(setup: Setup) -> Picker:
    grid = setup.grid
    width, height, mines = _as_typed(setup)
    return Picker(
        chosen=setup.preset,
        presets=[
            Preset(name, title, _size(Setup.named(name, grid.hexagonal, grid.wrap)), PRESETS[name])
            for name, title in preset_titles().items()
        ],
        custom_size=_("size, hex, wrap") if setup.preset in PRESETS else _size(setup),
        modes=_modes(setup),
        levels=_levels(setup) if setup.mode is Mode.NO_GUESS else [],
        values={
            "width": str(width),
            "height": str(height),
            "mines": str(mines),
            "grid": "hex" if grid.hexagonal else "square",
            "wrap": "on" if grid.wrap else "off",
            "guessing": setup.mode.value,
            "level": setup.level.value if setup.level else "",
        },
    )


def changed(setup: Setup, change: str) -> Setup:
    width, height, mines = PRESETS.get(change) or _as_typed(setup)
    is_hexagonal = setup.grid.hexagonal and change != "no-hex"
    wraps = setup.grid.wrap and change != "no-wrap"
    mode = Mode.NO_GUESS if change in _LEVELS else _MODES.get(change, setup.mode)
    level = _LEVELS.get(change, setup.level) if mode is Mode.NO_GUESS else None
    return Setup(Grid.at_least(width, height, is_hexagonal, wraps), mines, mode, level)


def size_preview(grid: Grid | None, typed_height: int, mine_count: int) -> SizePreview:
    most_mines = grid.size - 1 if grid else None
    if not (grid and 0 < mine_count < grid.size):
        return SizePreview(_("Density unknown"), most_mines, grid)
    percent = decimal(100 * mine_count / grid.size, ".1f")
    if grid.height == typed_height:
        density = _("Density %(percent)s %%", percent=percent)
    else:
        density = ngettext(
            "Density %(percent)s %%. To wrap, it grows to %(num)s row.",
            "Density %(percent)s %%. To wrap, it grows to %(num)s rows.",
            grid.height,
            percent=percent,
        )
    return SizePreview(density, most_mines, grid, _scattered(grid, mine_count))


def _modes(setup: Setup) -> list[Choice]:
    words = {
        Mode.CLASSIC: (_("Classic"), _("Mines fall at random, so luck can decide.")),
        Mode.NO_GUESS: (_("No guessing"), _("Reasoning alone clears the board.")),
        Mode.FAIR: (_("Fair"), _("A forced guess is safe, a needless one is not.")),
    }
    return [Choice(mode.value, *words[mode], mode is setup.mode) for mode in Mode]


def _levels(setup: Setup) -> list[Choice]:
    words = {
        None: (pgettext("level", "Any"), _("Reasoning alone clears the board.")),
        Level.EASY: (pgettext("level", "Easy"), _("Reason from one number at a time.")),
        Level.MEDIUM: (pgettext("level", "Medium"), _("Reason from two numbers together.")),
        Level.HARD: (pgettext("level", "Hard"), _("Reason from more numbers, or count mines.")),
    }
    return [Choice(name, *words[level], level is setup.level) for name, level in _LEVELS.items()]


def _as_typed(setup: Setup) -> tuple[int, int, int]:
    """Width, height and mines. A preset that has grown a row in order to wrap is without it."""
    return PRESETS.get(setup.preset, (setup.grid.width, setup.grid.height, setup.mine_count))


def _scattered(grid: Grid, mine_count: int) -> list[tuple[float, float]]:
    """Only to show the density. With a fixed seed, one more mine adds one dot and moves none."""
    cells = Random(0).sample(range(grid.size), grid.size)[:mine_count]
    places = (divmod(cell, grid.width) for cell in cells)
    return [(column + (row % 2 / 2 if grid.hexagonal else 0), row) for row, column in places]


def _size(setup: Setup) -> str:
    return f"{setup.grid.width}×{setup.grid.height} · {setup.mine_count}"
