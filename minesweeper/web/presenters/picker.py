"""The form that chooses a board."""

from typing import NamedTuple

from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import PRESETS, Setup
from minesweeper.translations import _, ngettext
from minesweeper.web.presenters.titles import preset_titles


class Preset(NamedTuple):
    name: str
    title: str
    size: str


class SizePreview(NamedTuple):
    density: str
    most_mines: int | None


class Picker(NamedTuple):
    chosen: str
    presets: list[Preset]
    custom_size: str
    values: dict[str, str]  # as the form would post them
    preview: SizePreview


def picker(setup: Setup) -> Picker:
    grid = setup.grid
    is_custom = setup.preset not in PRESETS
    custom = setup if is_custom else Setup.named("intermediate")
    return Picker(
        chosen=setup.preset,
        presets=[
            Preset(name, title, _size(Setup.named(name, grid.hexagonal, grid.wrap)))
            for name, title in preset_titles().items()
        ],
        custom_size=_size(setup) if is_custom else _("any size"),
        values={
            "width": str(custom.grid.width),
            "height": str(custom.grid.height),
            "mines": str(custom.mine_count),
            "grid": "hex" if grid.hexagonal else "square",
            "wrap": "on" if grid.wrap else "off",
            "no_guess": "on" if setup.no_guess else "off",
        },
        preview=size_preview(custom.grid, custom.grid.height, custom.mine_count),
    )


def size_preview(grid: Grid | None, typed_height: int, mine_count: int) -> SizePreview:
    most_mines = grid.size - 1 if grid else None
    if not (grid and 0 < mine_count < grid.size):
        return SizePreview(_("Density unknown"), most_mines)
    percent = f"{100 * mine_count / grid.size:.1f}"
    if grid.height == typed_height:
        return SizePreview(_("Density %(percent)s %%", percent=percent), most_mines)
    grown = ngettext(
        "Density %(percent)s %%. To wrap, it grows to %(num)s row.",
        "Density %(percent)s %%. To wrap, it grows to %(num)s rows.",
        grid.height,
        percent=percent,
    )
    return SizePreview(grown, most_mines)


def _size(setup: Setup) -> str:
    return f"{setup.grid.width}×{setup.grid.height} · {setup.mine_count}"
