"""The form that chooses a board."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import PRESETS, Setup
from minesweeper.translations import _, ngettext
from minesweeper.web.board.titles import preset_titles
from minesweeper.web.lib.formatting import decimal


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


class Picker(NamedTuple):
    chosen: str
    presets: list[Preset]
    custom_size: str
    values: dict[str, str]  # as the form would post them


def picker(setup: Setup) -> Picker:
    grid = setup.grid
    # A preset that has grown a row in order to wrap is offered without it.
    width, height, mines = PRESETS.get(setup.preset, (grid.width, grid.height, setup.mine_count))
    return Picker(
        chosen=setup.preset,
        presets=[
            Preset(name, title, _size(Setup.named(name, grid.hexagonal, grid.wrap)), PRESETS[name])
            for name, title in preset_titles().items()
        ],
        custom_size=_("size and rules") if setup.preset in PRESETS else _size(setup),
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


def _scattered(grid: Grid, mine_count: int) -> list[tuple[float, float]]:
    """Only to show the density. With a fixed seed, one more mine adds one dot and moves none."""
    cells = Random(0).sample(range(grid.size), grid.size)[:mine_count]
    places = (divmod(cell, grid.width) for cell in cells)
    return [(column + (row % 2 / 2 if grid.hexagonal else 0), row) for row, column in places]


def _size(setup: Setup) -> str:
    return f"{setup.grid.width}×{setup.grid.height} · {setup.mine_count}"
