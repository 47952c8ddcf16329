"""A puzzle as text. Browsers store a player's mistakes in it, so docs/formats.md describes it."""

from minesweeper.formats import packing
from minesweeper.learning.puzzle import Puzzle
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import shared_grid
from minesweeper.rules.layout import Layout
from minesweeper.translations import _

_VERSION = 1
_HEAD_BYTES = 3
_MAX_BYTES = 1008  # what the largest board needs


def encode(puzzle: Puzzle) -> str:
    grid = puzzle.grid
    body = bytes([grid.width, grid.height, packing.to_byte(grid.hexagonal, grid.wrap)])
    for cells in puzzle.layout.mines, puzzle.opened, puzzle.flags, puzzle.goal:
        body += packing.to_plane(cells, grid)
    return packing.sealed(_VERSION, body)


def decode(text: str) -> Puzzle:
    damaged = _("The puzzle is damaged or incomplete.")
    newer = _("The puzzle is damaged, or comes from a newer version of the game.")
    refusals = packing.Refusals(too_long=damaged, damaged=damaged, newer=newer)
    return packing.read(text, {_VERSION: _read}, _MAX_BYTES, refusals)


def _read(data: bytes) -> Puzzle:
    body = packing.unsealed(data)
    width, height, switches = body[:_HEAD_BYTES]
    try:
        grid = shared_grid(width, height, *packing.read_switches(switches, 2))
    except InvalidInputError:
        raise ValueError from None
    size = packing.plane_size(grid)
    starts = range(_HEAD_BYTES, len(body), size)
    mines, opened, flags, goal = (packing.from_plane(body[at : at + size]) for at in starts)
    is_whole = mines and opened and goal and mines | opened | goal <= grid.cells
    if not is_whole or opened & mines or flags & ~mines:
        raise ValueError
    return Puzzle(Layout(grid, mines), opened, flags, goal)
