"""Layouts in other programs' files: `.mbf`, as bytes or in hexadecimal, and text `.mine`."""

import json
import re
from struct import Struct, iter_unpack

from minesweeper.rules.cells import Cells, cells_of, each, has, only
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import HEIGHTS, WIDTHS, Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Setup
from minesweeper.translations import _, in_a_row, ngettext

# Other programs' recordings of a game. They hold a layout too, but each in a way of its own.
RECORDING_SUFFIXES = (".avf", ".evf", ".mvf", ".rawvf", ".rmv")

_MBF_HEADER = Struct(">BBH")
_MINE_HEADER = re.compile(r"([0-9]{1,6})[X×]([0-9]{1,6})[X×]([0-9]{1,9})")
_MINE_SYMBOLS = "FM?"
_NOT_A_CELL = re.compile(r"[^0-8HFM?]")
_HEXADECIMAL = re.compile(r"[0-9A-Fa-f]{8,}")  # at least a header
_BETWEEN_BYTES = re.compile(r"[\s,]|\b0x")
# An .mbf file is full of small numbers, which text has only as white space.
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08]")
_END_OF_FILE = "\x1a"  # Ctrl-Z, with which old editors end a text


def can_hold(grid: Grid) -> bool:
    return not (grid.hexagonal or grid.wrap)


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
        raise InvalidInputError(_("The file is empty."))
    text = data.decode(json.detect_encoding(data), errors="replace").rstrip(_END_OF_FILE)
    if is_hexadecimal(text) and not _is_whole_mbf(data):
        return read_hexadecimal(text)
    lines = [line for raw in text.upper().splitlines() if (line := "".join(raw.split()))]
    # The last header counts, since a title above it may give the size too.
    for index in reversed(range(len(lines))):
        if header := _MINE_HEADER.fullmatch(lines[index]):
            width, height, mine_count = map(int, header.groups())
            return _read_rows(Setup(Grid(width, height), mine_count), lines[index + 1 :])
    if not _CONTROL_CHARACTER.search(text):
        raise InvalidInputError(
            _(
                "This is not a board, or it is cut short: a .mine file has a line such as "
                "30x16x99 above its rows."
            )
        )
    return _read_mbf(data)


def is_hexadecimal(text: str) -> bool:
    return bool(_HEXADECIMAL.fullmatch(_BETWEEN_BYTES.sub("", text)))


def read_hexadecimal(text: str) -> Layout:
    """A `.mbf` as other programs copy it, such as "09 09 00 01 08 08", with or without spaces."""
    try:
        data = bytes.fromhex(_BETWEEN_BYTES.sub("", text))
    except ValueError:
        message = _("The hexadecimal text is damaged or cut short: each byte needs two digits.")
        raise InvalidInputError(message) from None
    return _read_mbf(data)


def recording_refusal() -> str:
    return _(
        "That file is another program’s replay, which cannot be opened here. Have that program "
        "save the board as a .mbf file."
    )


def _is_whole_mbf(data: bytes) -> bool:
    """Its bytes may all happen to be digits and white space, as a width of 48 is "0"."""
    width, height, mine_count = _MBF_HEADER.unpack_from(data)
    return width in WIDTHS and height in HEIGHTS and len(data) == _MBF_HEADER.size + 2 * mine_count


def _plain_grid(layout: Layout) -> Grid:
    if not can_hold(layout.grid):
        raise InvalidInputError(
            _(
                "A hex or wrap-around board cannot be saved as .mbf or .mine: those files "
                "describe only square boards with edges. Share a link instead."
            )
        )
    return layout.grid


def _read_rows(setup: Setup, lines: list[str]) -> Layout:
    height = setup.grid.height
    rows, rest = lines[:height], lines[height:]
    if len(rows) < height:
        raise InvalidInputError(
            ngettext(
                "The file is cut short: it has %(found)s of its %(num)s row.",
                "The file is cut short: it has %(found)s of its %(num)s rows.",
                height,
                found=len(rows),
            )
        )
    if rest and not _NOT_A_CELL.search(rest[0]):
        raise InvalidInputError(
            _("The file has more rows than the %(height)s in its header.", height=height)
        )
    for number, row in enumerate(rows, start=1):
        _check_row(row, number, setup.grid.width)
    mines = cells_of(cell for cell, symbol in enumerate("".join(rows)) if symbol in _MINE_SYMBOLS)
    _check_mine_count(mines.bit_count(), setup.mine_count)
    return Layout(setup.grid, mines)


def _check_row(row: str, number: int, width: int) -> None:
    if stray := _NOT_A_CELL.search(row):
        raise InvalidInputError(
            _("Row %(row)s has %(symbol)s, which is not a cell.", row=number, symbol=repr(stray[0]))
        )
    if len(row) < width:
        raise InvalidInputError(
            ngettext(
                "Row %(row)s is cut short: it has %(num)s cell, not %(width)s.",
                "Row %(row)s is cut short: it has %(num)s cells, not %(width)s.",
                len(row),
                row=number,
                width=width,
            )
        )
    if len(row) > width:
        raise InvalidInputError(
            ngettext(
                "Row %(row)s is too long: it has %(num)s cell, not %(width)s.",
                "Row %(row)s is too long: it has %(num)s cells, not %(width)s.",
                len(row),
                row=number,
                width=width,
            )
        )


def _check_mine_count(marked: int, stated: int) -> None:
    if marked < stated:
        raise InvalidInputError(
            ngettext(
                "The file is a position, not a whole layout: it marks %(num)s mine, "
                "and its header says %(stated)s.",
                "The file is a position, not a whole layout: it marks %(num)s mines, "
                "and its header says %(stated)s.",
                marked,
                stated=stated,
            )
        )
    if marked > stated:
        raise InvalidInputError(
            ngettext(
                "The file has too many mines: it marks %(num)s mine, "
                "and its header says %(stated)s.",
                "The file has too many mines: it marks %(num)s mines, "
                "and its header says %(stated)s.",
                marked,
                stated=stated,
            )
        )


def _read_mbf(data: bytes) -> Layout:
    if len(data) < _MBF_HEADER.size:
        raise InvalidInputError(_("The file is cut short: it ends inside its header."))
    width, height, mine_count = _MBF_HEADER.unpack_from(data)
    places = data[_MBF_HEADER.size :]
    if not (width in WIDTHS and height in HEIGHTS) and len(places) != 2 * mine_count:
        refusal = _(
            "This is not a board: it is neither a .mine file nor a .mbf file of up to %(largest)s.",
            largest=f"{WIDTHS[-1]} × {HEIGHTS[-1]}",
        )
        advice = _("If it is a text file, save it as UTF-8 and try again.")
        raise InvalidInputError(in_a_row(refusal, advice))
    setup = Setup(Grid(width, height), mine_count)
    if len(places) < 2 * mine_count:
        raise InvalidInputError(
            ngettext(
                "The file is cut short: it has %(found)s of its %(num)s mine.",
                "The file is cut short: it has %(found)s of its %(num)s mines.",
                mine_count,
                found=len(places) // 2,
            )
        )
    if len(places) > 2 * mine_count:
        raise InvalidInputError(
            ngettext(
                "The file goes on after its %(num)s mine.",
                "The file goes on after its %(num)s mines.",
                mine_count,
            )
        )
    return Layout(setup.grid, _read_places(places, setup.grid))


def _read_places(places: bytes, grid: Grid) -> Cells:
    mines = 0
    for column, row in iter_unpack("BB", places):
        if column >= grid.width or row >= grid.height:
            raise InvalidInputError(
                _(
                    "The mine at column %(column)s, row %(row)s is outside the %(size)s board.",
                    column=column + 1,
                    row=row + 1,
                    size=f"{grid.width} × {grid.height}",
                )
            )
        if has(mines, row * grid.width + column):
            raise InvalidInputError(
                _(
                    "The mine at column %(column)s, row %(row)s is repeated.",
                    column=column + 1,
                    row=row + 1,
                )
            )
        mines |= only(row * grid.width + column)
    return mines
