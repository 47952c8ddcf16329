"""Other sites' links. LlamaSweeper's and PTTACG's hold a whole layout."""

import re

from minesweeper.rules.cells import cells_of
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.translations import _

_SIZE = re.compile(r"(?:^|[?&])(?:amp;)?b=([0-9]{1,6})\b")
_MINES = re.compile(r"[?&](?:amp;)?m=([0-9a-zA-Z]*)")
_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_CELLS_PER_DIGIT = 5


def read(text: str) -> Layout | None:
    """None if it is no such link."""
    if "minesweeper.online/" in text.lower():
        raise InvalidInputError(
            _(
                "That is a link to minesweeper.online. It holds only the game’s number, and this "
                "page asks no other site for anything. Set the position up on the analysis board."
            )
        )
    if not (size := _SIZE.search(text)):
        return None
    mines = _MINES.search(text)
    try:
        return _layout(size[1], mines[1] if mines else "")
    except ValueError:
        message = _("That LlamaSweeper or PTTACG link is cut short or damaged.")
        raise InvalidInputError(message) from None


def _layout(size: str, digits: str) -> Layout:
    """A size that is no level is the width and then the height, which has no fewer digits."""
    half = len(size) // 2
    grid = Grid(*_LEVELS[size]) if size in _LEVELS else Grid(int(size[:half]), int(size[half:]))
    bits = "".join(f"{int(digit, 32):05b}" for digit in digits)
    if not 0 <= len(bits) - grid.size < _CELLS_PER_DIGIT:
        raise ValueError
    return Layout(grid, cells_of(cell for cell in range(grid.size) if bits[cell] == "1"))
