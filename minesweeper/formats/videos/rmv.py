"""Viennasweeper's `.rmv`, in versions 1 and 2.

sweeping-view reads it too, but fails on version 1 if the result is left out, or if the name has a
colon, a "#" or a byte that its code page lacks.
"""

from collections.abc import Iterator

from minesweeper.formats.videos.video import (
    CELL_PX,
    MICE,
    ORDINARY_MODES,
    Bytes,
    Event,
    Mouse,
    Video,
    layout_of,
    newer_version,
    other_rules,
)
from minesweeper.rules.grid import Grid

SIGNATURE = b"*rmv"

_TIMESTAMP, _SMALL_MOVE = 0, 28
_MOUSE_CODES = range(1, 8)
_CELL_CHANGES = {*range(9, 15), *range(18, 28)}
_ENDINGS = range(15, 18)
# Version 1 measures from the window's corner, and not from the board's.
_BOARD_CORNERS = {1: (12, 56), 2: (0, 0)}


def read(data: bytes) -> Video:
    file = Bytes(data)
    (version,) = file.unpack(">4xH")
    if version == 1:
        result_size, program_size, flags_size, settings_size = file.unpack(">4xHH4xHH6x")
        file.read(result_size + program_size)
        extension_size = 0
    elif version == 2:
        program_size, flags_size, settings_size, extension_size = file.unpack(">6xH4xHHH6x")
        file.read(program_size)
    else:
        raise newer_version()
    names = [file.read(*file.unpack("B")) for _ in range(*file.unpack(">H"))]
    width, height, mine_count = file.unpack(">4xBBH")
    layout = layout_of(Grid(width, height), _places(file, mine_count), mine_count)
    flags = _places(file, *file.unpack(">H")) if flags_size else []
    has_question_marks, _no_flags, mode, _level, *more = file.read(settings_size)
    if mode not in ORDINARY_MODES:
        raise other_rules()
    is_utf8, cell_px = (any(more[:1]), CELL_PX) if version == 1 else (True, more[2])
    file.read(extension_size)

    events = list(_events(file, *_BOARD_CORNERS[version]))
    early = [Event(0, Mouse.EARLY_FLAG, column * cell_px, row * cell_px) for row, column in flags]
    # The recording begins as the first click is released.
    first_press = events[0]._replace(mouse=Mouse.LEFT_DOWN)
    return Video(
        layout,
        [*early, first_press, *events],
        names[0].decode("utf-8" if is_utf8 else "cp1252", errors="replace") if names else "",
        events[-1].ms,
        cell_px,
        bool(has_question_marks),
    )


def _places(file: Bytes, count: int) -> list[tuple[int, int]]:
    return [(row, column) for column, row in (file.read(2) for _ in range(count))]


def _events(file: Bytes, left: int, top: int) -> Iterator[Event]:
    ms = x = y = 0
    while (code := ord(file.read(1))) not in _ENDINGS:
        if code == _SMALL_MOVE:
            delay_ms, step = file.read(2)
            # Each half of the byte is from -8 to 7.
            ms, x, y = ms + delay_ms, x + (step >> 4 ^ 8) - 8, y + (step & 15 ^ 8) - 8
            yield Event(ms, Mouse.MOVE, x - left, y - top)
        elif code in _MOUSE_CODES:
            ms_high, ms_low, x, y = file.unpack(">BHxHH")
            ms = ms_high << 16 | ms_low
            yield Event(ms, MICE[code], x - left, y - top)
        elif code in _CELL_CHANGES:
            file.read(2)
        elif code == _TIMESTAMP:
            file.read(4)
        else:
            raise ValueError
