"""`.rawvf`, the text that other programs' videos are turned into: options, a board, and events."""

import re

from minesweeper.formats.videos.video import CELL_PX, Event, Mouse, Video, layout_of, other_rules
from minesweeper.rules.grid import Grid

_OPTION = re.compile(r"^[ \t]*(\w+)[ \t]*:(.*)", re.M)
_BOARD = re.compile(r"^[ \t]*Board[ \t]*:", re.I | re.M)
_SECONDS = r"-?[0-9]{1,7}(?:[.,][0-9]{1,6})?"
# "1.25 lc 3 2 (40 21)". The column and the row may be left out. Other lines say what came of it.
_EVENT = re.compile(
    rf"^[ \t]*({_SECONDS})[ \t]+(mv|[lrm][cr]|sc|cc|pf)\b"
    r"(?:[-0-9 \t]*\([ \t]*(-?[0-9]{1,9})[ \t]+(-?[0-9]{1,9})[ \t]*\))?",
    re.M,
)
_ORDINARY_MODES = ("classic", "normal", "standard", "upk", "density", "lucky")
_OTHER_RULES = ("superclick", "superflag")
# A stated time may count from 1, as the first Minesweeper's clock did.
_MOST_TIME_UNRECORDED_MS = 2000


def is_start(text: str) -> bool:
    names = {line.partition(":")[0].strip().lower() for line in text.splitlines()}
    return names >= {"width", "board"}


def read(text: str) -> Video:
    head, *rest = _BOARD.split("\n".join(text.splitlines()), maxsplit=1)
    if not rest:
        raise EOFError
    options = {name.lower(): value.strip() for name, value in _OPTION.findall(head)}
    switched_on = {name for name, value in options.items() if value.lower() == "on"}
    is_ordinary = options.get("mode", "classic").lower() in _ORDINARY_MODES
    if not is_ordinary or switched_on.intersection(_OTHER_RULES):
        raise other_rules()

    grid = Grid(int(options["width"]), int(options["height"]))
    *rows, lines = rest[0].split(maxsplit=grid.height)
    if len(rows) < grid.height:
        raise EOFError
    places = [(y, x) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "*"]
    events = [_event(*found) for found in _EVENT.findall(lines)]
    stated = re.match(_SECONDS, options.get("time", ""))
    if not events or (stated and _ms(stated[0]) > events[-1].ms + _MOST_TIME_UNRECORDED_MS):
        raise EOFError
    return Video(
        layout_of(grid, places, int(options["mines"])),
        events,
        options.get("player", ""),
        cell_px=int(options.get("squaresize", CELL_PX)),
        has_question_marks=bool(switched_on & {"marks", "questionmarks"}),
    )


def _event(seconds: str, name: str, x: str, y: str) -> Event:
    return Event(_ms(seconds), Mouse.BOTH_DOWN if name == "sc" else Mouse(name), int(x), int(y))


def _ms(seconds: str) -> int:
    return round(1000 * float(seconds.replace(",", ".")))
