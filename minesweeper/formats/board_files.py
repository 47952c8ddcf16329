"""Layouts in other programs' files: binary `.mbf`, and JSMinesweeper's text `.mine`."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from struct import Struct, iter_unpack

from minesweeper.rules.cells import cells_of, each, has, only
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import HEIGHTS, WIDTHS, Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Setup

_MBF_HEADER = Struct(">BBH")
_MINE_HEADER = re.compile(r"([0-9]{1,6})[X×]([0-9]{1,6})[X×]([0-9]{1,9})")
_MINE_SYMBOLS = "FM?"
_NOT_A_CELL = re.compile(r"[^0-8HFM?]")
_CONTROL_BYTE = re.compile(rb"[\x00-\x08]")


def write_mbf(layout: Layout) -> bytes:
    grid = _plain_grid(layout)
    header = _MBF_HEADER.pack(grid.width, grid.height, layout.mines.bit_count())
    places = (bytes([cell % grid.width, cell // grid.width]) for cell in each(layout.mines))
    return header + b"".join(places)


def write_mine(layout: Layout) -> bytes:
    grid = _plain_grid(layout)
    symbols = "".join("M" if has(layout.mines, cell) else "H" for cell in range(grid.size))
    rows = [symbols[start : start + grid.width] for start in range(0, grid.size, grid.width)]
    header = f"{grid.width}x{grid.height}x{layout.mines.bit_count()}"
    return "\n".join([header, *rows, ""]).encode()


def read(data: bytes) -> Layout:
    """Either kind of file, told apart by its content, since names get changed."""
    if not data:
        raise InvalidInputError("The file is empty.")
    text = _as_text(data)
    lines = [line for raw in text.upper().splitlines() if (line := "".join(raw.split()))]
    # The last header counts, since a title above it may give the size too.
    for index in reversed(range(len(lines))):
        if header := _MINE_HEADER.fullmatch(lines[index]):
            width, height, mine_count = map(int, header.groups())
            return _read_rows(Setup(Grid(width, height), mine_count), lines[index + 1 :])
    if _looks_like_text(data):
        raise InvalidInputError(
            "This is not a board, or it is cut short: a .mine file has a line such as 30x16x99 "
            "above its rows."
        )
    return _read_mbf(data)


def _plain_grid(layout: Layout) -> Grid:
    if layout.grid.hexagonal or layout.grid.wrap:
        kind = "hex" if layout.grid.hexagonal else "wrap-around"
        raise InvalidInputError(
            f"A {kind} board cannot be saved as .mbf or .mine: those files describe only square "
            "boards with edges. Share a link instead."
        )
    return layout.grid


def _as_text(data: bytes) -> str:
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        text = data.decode("utf-8", errors="replace")
    # Dropping the NULs reads UTF-16 that has no byte-order mark; old editors end with Ctrl-Z.
    return re.sub("[\0\x1a\ufeff]", "", text)


def _looks_like_text(data: bytes) -> bool:
    """An .mbf file is full of small numbers, which text has only as white space."""
    return data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or not _CONTROL_BYTE.search(data)


def _read_rows(setup: Setup, lines: list[str]) -> Layout:
    width, height = setup.grid.width, setup.grid.height
    rows, rest = lines[:height], lines[height:]
    if len(rows) < height:
        raise InvalidInputError(f"The file is cut short: it has {len(rows)} of its {height} rows.")
    if rest and not _NOT_A_CELL.search(rest[0]):
        raise InvalidInputError(f"The file has more rows than the {height} in its header.")
    for number, row in enumerate(rows, start=1):
        if stray := _NOT_A_CELL.search(row):
            raise InvalidInputError(f"Row {number} has {stray[0]!r}, which is not a cell.")
        if len(row) != width:
            fault = "is cut short" if len(row) < width else "is too long"
            raise InvalidInputError(f"Row {number} {fault}: it has {len(row)} cells, not {width}.")
    mines = cells_of(cell for cell, symbol in enumerate("".join(rows)) if symbol in _MINE_SYMBOLS)
    found = f"it marks {mines.bit_count()} mines, and its header says {setup.mine_count}."
    if mines.bit_count() < setup.mine_count:
        raise InvalidInputError(f"The file is a position, not a whole layout: {found}")
    if mines.bit_count() > setup.mine_count:
        raise InvalidInputError(f"The file has too many mines: {found}")
    return Layout(setup.grid, mines)


def _read_mbf(data: bytes) -> Layout:
    if len(data) < _MBF_HEADER.size:
        raise InvalidInputError("The file is cut short: it ends inside its header.")
    width, height, mine_count = _MBF_HEADER.unpack_from(data)
    places = data[_MBF_HEADER.size :]
    if not (width in WIDTHS and height in HEIGHTS) and len(places) != 2 * mine_count:
        raise InvalidInputError(
            "This is not a board: it is neither a .mine file nor a .mbf file of up to "
            f"{WIDTHS[-1]} × {HEIGHTS[-1]}."
        )
    setup = Setup(Grid(width, height), mine_count)
    if len(places) < 2 * mine_count:
        raise InvalidInputError(
            f"The file is cut short: it has {len(places) // 2} of its {mine_count} mines."
        )
    if len(places) > 2 * mine_count:
        raise InvalidInputError(f"The file goes on after its {mine_count} mines.")
    mines = 0
    for column, row in iter_unpack("BB", places):
        mine = f"The mine at column {column + 1}, row {row + 1}"
        if column >= width or row >= height:
            raise InvalidInputError(f"{mine} is outside the {width} × {height} board.")
        if has(mines, row * width + column):
            raise InvalidInputError(f"{mine} is repeated.")
        mines |= only(row * width + column)
    return Layout(setup.grid, mines)
