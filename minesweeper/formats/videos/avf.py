"""Minesweeper Arbiter's `.avf`.

sweeping-view reads it too, but loses its place if the first click is 16 cells or more from the
left, and fails on a name with a colon or with some Chinese characters.
"""

import re
from collections.abc import Iterator

from minesweeper.formats.videos.video import CELL_PX, Bytes, Event, Mouse, Video, layout_of
from minesweeper.rules.grid import Grid

# It follows the mines, as in "[0|1.2.2025.17:33:58:9980|1.17:34:08:1185|B22T10.20]".
SUMMARY = re.compile(rb"\[[0-3]\|[ -~]{1,200}?B[0-9]{1,5}T([0-9]{1,6})[.,]([0-9]{2})[0-9]?\]")

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_QUESTION_MARKS_ON = 17
_MICE = {
    1: Mouse.MOVE,
    3: Mouse.LEFT_DOWN,
    5: Mouse.LEFT_UP,
    9: Mouse.RIGHT_DOWN,
    11: Mouse.BOTH_DOWN,
    17: Mouse.RIGHT_UP,
    21: Mouse.LEFT_UP,
    33: Mouse.MIDDLE_DOWN,
    65: Mouse.MIDDLE_UP,
    145: Mouse.RIGHT_UP,
    193: Mouse.MIDDLE_UP,
}
# A code, the high byte of an x that is on the board, and the second: Arbiter's clock starts at 1.
# The bytes of padding before it are 3 or more.
_FIRST_EVENT = rb"[\x01\x03\x05\x09\x0b\x11\x15!A][\x00-%c]\x01"
_NAME = re.compile(rb"Skin:[^\r]{0,99}\r([^\r]*)\r")


def read(data: bytes) -> Video:
    file = Bytes(data)
    (level,) = file.unpack("5xB")
    if level == _CUSTOM:
        last_column, last_row, mine_count = file.unpack(">BBH")
        grid = Grid(last_column + 1, last_row + 1)
    else:
        width, height, mine_count = _LEVELS[level]
        grid = Grid(width, height)
    places = [file.unpack("BB") for _ in range(mine_count)]
    layout = layout_of(grid, ((row - 1, column - 1) for row, column in places), mine_count)

    summary = SUMMARY.search(data, file.tell())
    pattern = re.compile(_FIRST_EVENT % (grid.width * CELL_PX >> 8))
    first_event = summary and pattern.search(data, summary.end())
    if not (summary and first_event):
        raise EOFError
    file.seek(first_event.start())
    events = list(_events(file))
    name = _NAME.search(file.read())

    time_ms = 1000 * (int(summary[1]) - 1) + 10 * int(summary[2])
    if time_ms < events[-1].ms:
        # Old versions begin to record before the clock starts, and state a time from neither.
        releases = [event.ms for event in events if event.mouse is Mouse.LEFT_UP]
        time_ms = events[-1].ms - min(releases, default=0)
    return Video(
        layout,
        events,
        # The file does not name its code page. Most are Chinese, and that one includes ASCII.
        player=name[1].decode("gb18030", errors="replace") if name else "",
        time_ms=time_ms,
        has_question_marks=data[summary.start() - 2] == _QUESTION_MARKS_ON,
    )


def _events(file: Bytes) -> Iterator[Event]:
    while True:
        code, x_high, s_low, x_low, hundredths, y_high, s_high, y_low = file.read(8)
        seconds = (s_high << 8 | s_low) - 1
        if seconds < 0:
            return
        ms = 1000 * seconds + 10 * hundredths
        yield Event(ms, _MICE[code], x_high << 8 | x_low, y_high << 8 | y_low)
