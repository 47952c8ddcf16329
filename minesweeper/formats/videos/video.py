"""What every reader makes of its file."""

from collections.abc import Iterable
from enum import Enum
from io import BytesIO
from struct import calcsize, unpack
from typing import Any, NamedTuple

from minesweeper.rules.cells import cells_of
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.translations import _

CELL_PX = 16  # unless the file says otherwise


class Mouse(Enum):
    """The values are the names that `.rawvf` and `.evf` give them."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    EARLY_FLAG = "pf"  # one that was there when the recording began
    BOTH_DOWN = "cc"  # or the left button with Shift
    # These three go down if they are up, and up if they are down.
    LEFT = "l"
    RIGHT = "r"
    MIDDLE = "m"


class Event(NamedTuple):
    ms: int
    mouse: Mouse
    x: int  # in pixels, from the board's top left corner
    y: int


class Video(NamedTuple):
    layout: Layout
    events: list[Event]
    player: str
    time_ms: int | None = None  # if the file states it
    cell_px: int = CELL_PX
    has_question_marks: bool = False


class Bytes(BytesIO):
    """A file that raises `EOFError` at its end, so that no reader can run past that."""

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        if len(data) < (size or 0):
            raise EOFError
        return data

    def unpack(self, fields: str) -> tuple[Any, ...]:
        return unpack(fields, self.read(calcsize(fields)))

    def read_until(self, end: bytes) -> bytes:
        """It skips `end`, and leaves it out."""
        length = self.getvalue().find(end, self.tell()) - self.tell()
        if length < 0:
            raise EOFError
        return self.read(length + len(end))[:length]


def layout_of(grid: Grid, places: Iterable[tuple[int, int]], mine_count: int) -> Layout:
    """Each place is a row and a column, from 0."""
    inside = (
        row * grid.width + column
        for row, column in places
        if 0 <= row < grid.height and 0 <= column < grid.width
    )
    mines = cells_of(inside)
    if mines.bit_count() != mine_count:
        raise ValueError
    return Layout(grid, mines)


def other_rules() -> InvalidInputError:
    return InvalidInputError(
        _("That game was played in a variant with other rules, so it cannot be reviewed here.")
    )


def newer_version() -> InvalidInputError:
    return InvalidInputError(_("That recording is damaged, or in a newer version of its format."))
