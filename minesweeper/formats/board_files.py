"""Boards in other programs' files: `.mbf`, as bytes or in hexadecimal, and text."""

import re
from struct import Struct, iter_unpack

from minesweeper.formats import mine_text, packing, plain_grid
from minesweeper.rules.cells import Cells, each, has, only
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import HEIGHTS, WIDTHS, Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Setup
from minesweeper.translations import _, in_a_row, ngettext

_MBF_HEADER = Struct(">BBH")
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
    blank = Diagram(_plain_grid(layout), layout.mines.bit_count())
    return mine_text.write(blank, hidden_mines=layout.mines).encode()


def read(data: bytes) -> Layout | Diagram:
    """Any kind of file, told apart by its content, since names get changed."""
    if not data:
        raise InvalidInputError(_("The file is empty."))
    text = packing.as_text(data).rstrip(_END_OF_FILE)
    if is_hexadecimal(text) and not _is_whole_mbf(data):
        return read_hexadecimal(text)
    if board := mine_text.read(text):
        return board
    if _CONTROL_CHARACTER.search(text):
        return _read_mbf(data)
    if board := plain_grid.read(text):
        return board
    raise InvalidInputError(_("This is not a board or a position, or it is cut short."))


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
