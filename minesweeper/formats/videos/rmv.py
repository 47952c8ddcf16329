"""Viennasweeper's `.rmv`, which sweeping-view takes apart."""

import logging
from struct import pack

from sweeping_view.exceptions import InvalidReplayError, UnknownFormatVersionError
from sweeping_view.rmv import RMVReplay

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

SIGNATURE = b"*rmv"

_MICE = {
    "move": Mouse.MOVE,
    "lmb_down": Mouse.LEFT_DOWN,
    "lmb_up": Mouse.LEFT_UP,
    "rmb_down": Mouse.RIGHT_DOWN,
    "rmb_up": Mouse.RIGHT_UP,
    "mmb_down": Mouse.MIDDLE_DOWN,
    "mmb_up": Mouse.MIDDLE_UP,
}

# It warns of each event of an old kind, which would let an upload fill the server's log.
logging.getLogger("sweeping_view").setLevel(logging.ERROR)


def read(data: bytes) -> Video:
    try:
        file = RMVReplay(Bytes(_without_result(data)))
    except UnknownFormatVersionError:
        raise newer_version() from None
    except InvalidReplayError as error:
        raise other_rules() if "Invalid mode" in str(error) else ValueError from None
    if file.properties["mode"] == "cheat":
        raise other_rules()
    cell_px = file.square_size
    events = [
        Event(event["gametime"], _MICE[event["subtype"]], event["xpos"], event["ypos"])
        for event in file.events
        if event["type"] == "mouse"
    ]
    flags = [
        Event(0, Mouse.EARLY_FLAG, column * cell_px, row * cell_px) for row, column in file.preflags
    ]
    # The recording begins as the first click is released.
    first_press = events[0]._replace(mouse=Mouse.LEFT_DOWN)
    return Video(
        layout_of(Grid(file.cols, file.rows), file.mines, file.num_mines),
        [*flags, first_press, *events],
        file.player_data.get("name", ""),
        events[-1].ms,
        cell_px,
        file.properties["questionmarks"],
    )


def _without_result(data: bytes) -> bytes:
    """Version 1 states the result as text, which nothing here needs. The library fails on it if it
    has no 3BV, as in old files, or if the name in it has a colon or a "#".
    """
    file = Bytes(data)
    head, version, size, result_size, other_sizes = file.unpack(">4sHIH16s")
    if version != 1:
        return data
    file.read(result_size)
    result = b"3BV:0"
    return pack(">4sHIH16s", head, version, size, len(result), other_sizes) + result + file.read()
