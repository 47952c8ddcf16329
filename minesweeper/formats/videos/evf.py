"""Metasweeper's `.evf`, in versions 0 to 4. sweeping-view reads only version 3."""

from collections.abc import Iterator

from minesweeper.formats.videos.video import (
    Bytes,
    Event,
    Mouse,
    Video,
    layout_of,
    newer_version,
    other_rules,
)
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout

_LATEST_VERSION = 4
_MICE = {
    1: Mouse.MOVE,
    2: Mouse.LEFT_DOWN,
    3: Mouse.LEFT_UP,
    4: Mouse.RIGHT_DOWN,
    5: Mouse.RIGHT_UP,
    6: Mouse.MIDDLE_DOWN,
    7: Mouse.MIDDLE_UP,
    8: Mouse.EARLY_FLAG,
    9: Mouse.BOTH_DOWN,
    10: Mouse.LEFT,
    11: Mouse.RIGHT,
    12: Mouse.MIDDLE,
}
# These differ only in how the mines are dealt. Mode 2 survives a mine, and from 11 on a chord
# or a flag sets off more chords.
_ORDINARY_MODES = {0, 1, *range(3, 11)}
_IS_TRANSCODED = 0b1000
_GAME_STATES = range(81, 100)
_BOARD_STATES = range(100, 200)
_NUMBER_METRIC, _TEXT_METRIC, _PAUSE = 200, 201, 255


def read(data: bytes) -> Video:
    file = Bytes(data)
    version, summary = file.read(2)
    if version > _LATEST_VERSION:
        raise newer_version()
    if version >= 3:
        file.read(1)  # Settings. They say that question marks are on, in a game that has none.
    height, width, mine_count, cell_px, mode = file.unpack(">BBHBH2x")
    if mode not in _ORDINARY_MODES:
        raise other_rules()
    grid = Grid(width, height)

    if version < 4:
        time_ms = int.from_bytes(file.read(3), "big")
        _program, player, *_others = _texts(file, 8 if version >= 2 else 7)
        layout = _layout(file, grid, mine_count)
        events = _early_events(file)
    else:
        (time_ms,) = file.unpack(">I18x")
        *_programs, player, _race, _id = _texts(file, 6 if summary & _IS_TRANSCODED else 4)
        file.read(*file.unpack(">H"))  # the device's id
        layout = _layout(file, grid, mine_count)
        _texts(file, *file.unpack(">H"))  # the names of metrics
        events = _events(file)
    return Video(layout, list(events), player.decode(errors="replace"), time_ms, cell_px)


def _texts(file: Bytes, count: int) -> list[bytes]:
    return [file.read_until(b"\0") for _ in range(count)]


def _layout(file: Bytes, grid: Grid, mine_count: int) -> Layout:
    bits = "".join(f"{byte:08b}" for byte in file.read((grid.size + 7) // 8))
    places = (divmod(cell, grid.width) for cell, bit in enumerate(bits) if bit == "1")
    return layout_of(grid, places, mine_count)


def _early_events(file: Bytes) -> Iterator[Event]:
    while (code := ord(file.read(1))) not in (0, 255):
        ms_high, ms_low, x, y = file.unpack(">BHHH")
        yield Event(ms_high << 16 | ms_low, _MICE[code], x, y)


def _events(file: Bytes) -> Iterator[Event]:
    """From version 4 on, each has only its change of time and place."""
    ms = x = y = 0
    while code := ord(file.read(1)):
        ms += file.unpack(">H" if code == _PAUSE else "B")[0]
        if code in _BOARD_STATES:
            file.read(4)
        elif code == _NUMBER_METRIC:
            file.read(10)
        elif code == _TEXT_METRIC:
            file.read(2)
            file.read_until(b"\0")
        elif code != _PAUSE and code not in _GAME_STATES:
            across, down = file.unpack(">hh")
            x, y = x + across, y + down
            yield Event(ms, _MICE[code], x, y)
