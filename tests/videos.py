"""Other programs' recordings, written from a layout and what the mouse did on it.

    avf(layout, clicks(layout, "L0 R5 D6"), name="Ann")
    evf(layout, winning_clicks(layout), version=4)

Times count from the first opening. Unless it is given, a file's time is that of its last event.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from struct import pack

from minesweeper.formats.videos.video import Event, Mouse
from minesweeper.rules.cells import each, first, has, only
from minesweeper.rules.layout import Layout

CELL_PX = 16
_GESTURES = {"L": "lc lr", "R": "rc rr", "M": "mc mr", "D": "lc rc lr rr"}
_AVF_LEVELS = {(8, 8, 10): 3, (16, 16, 40): 4, (30, 16, 99): 5}
_AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "cc": 11, "rr": 17, "mc": 33, "mr": 65}
# .rmv has the first seven.
_CODES = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]


def clicks(layout: Layout, script: str, every_ms: int = 500, cell_px: int = CELL_PX) -> list[Event]:
    """A word is a gesture and a cell: Left, Right, Middle or Double click, as in "L0 R5".

    It can also be one event, as in "lc5". Without a cell it is beside the board. The clock starts
    with the first left button to come up, and each later word takes `every_ms`.
    """
    grid = layout.grid
    events, ms, has_begun = [], 0, False
    for gesture, cell in re.findall(r"([A-Za-z]+)([0-9]*)", script):
        row, column = divmod(int(cell), grid.width) if cell else (grid.height, grid.width)
        x, y = column * cell_px + cell_px // 2, row * cell_px + cell_px // 2
        ms += every_ms * has_begun
        events += [Event(ms, Mouse(name), x, y) for name in _GESTURES.get(gesture, gesture).split()]
        has_begun |= gesture in ("L", "lr")
    return events


def winning_clicks(layout: Layout, every_ms: int = 500) -> list[Event]:
    """One left click for each 3BV, the openings first."""
    words, covered = [], layout.safe
    while covered:
        cell = first(covered & layout.zeros or covered)
        covered &= ~layout.flood(only(cell), layout.grid.cells)
        words.append(f"L{cell}")
    return clicks(layout, " ".join(words), every_ms)


def avf(
    layout: Layout,
    events: Sequence[Event],
    name: str = "Ann",
    time_ms: int | None = None,
    question_marks: bool = False,
) -> bytes:
    width, height, mine_count = shape = _shape(layout)
    level = _AVF_LEVELS.get(shape, 6)
    parts = [b"4\0\0\0\0", bytes([level])]
    if level == 6:
        parts.append(pack(">BBH", width - 1, height - 1, mine_count))
    parts += [bytes([row + 1, column + 1]) for row, column in _mines(layout)]
    seconds, ms = divmod(1000 + (events[-1].ms if time_ms is None else time_ms), 1000)
    size = f"W{width}H{height}M{mine_count}|" if level == 6 else ""
    dates = "1.2.2025.17:33:58:9980|1.17:34:08:1185"
    summary = f"[{level - 3}|{size}{dates}|B{_three_bv(layout)}T{seconds}.{ms // 10:02}]"
    parts += [b"\x08" * 20, bytes([17 if question_marks else 127, len(summary)]), summary.encode()]
    parts.append(b"\x0b\x03\x08\x0b\x0c")
    for ms, mouse, x, y in events:
        (s_high, s_low), (x_high, x_low) = divmod(ms // 1000 + 1, 256), divmod(x % 65536, 256)
        code, hundredths = _AVF_CODES[mouse.value], ms % 1000 // 10
        parts.append(bytes([code, x_high, s_low, x_low, hundredths, y >> 8 & 255, s_high, y & 255]))
    parts += [bytes(8), b"\rcs=0\rSkin: 3.1\r", name.encode("gb18030"), b"\rMinesweeper Arbiter"]
    return b"".join(parts)


def rmv(
    layout: Layout,
    events: Sequence[Event],
    name: str = "Ann",
    version: int = 2,
    mode: int = 0,
    question_marks: bool = False,
    cell_px: int = CELL_PX,
) -> bytes:
    """It begins as the left button first comes up, and lists the flags that were placed by then."""
    start = [event.mouse for event in events].index(Mouse.LEFT_UP)
    flags: set[bytes] = set()
    for event in events[:start]:
        if event.mouse in (Mouse.RIGHT_DOWN, Mouse.EARLY_FLAG):
            flags ^= {bytes([event.x // cell_px, event.y // cell_px])}
    left, top = (12, 56) if version == 1 else (0, 0)
    video = b"".join(
        pack(">BIHH", _CODES.index(mouse.value), ms << 8, (x + left) % 65536, (y + top) % 65536)
        for ms, mouse, x, y in events[start:]
    )
    video += b"\x11" + events[-1].ms.to_bytes(3, "big")
    mines = b"".join(bytes([column, row]) for row, column in _mines(layout))
    properties = bytes([question_marks, 0, mode, 3])
    sections = [
        b"Vienna Minesweeper",
        pack(">HB", 1, len(name.encode())) + name.encode(),
        pack(">IBBH", 0, *_shape(layout)) + mines,
        pack(">H", len(flags)) + b"".join(sorted(flags)),
    ]
    if version == 1:
        result = f"\nNAME:{name}#3BV:{_three_bv(layout)}#NF:0#TIMESTAMP:1334961836#\n"
        sections = [result.encode(), *sections, properties + b"\1"]
    else:
        sections += [properties + pack("<HB", _three_bv(layout), cell_px), bytes(2)]
    sizes = b"".join(pack(">H", len(section)) for section in sections) + pack(">IH", len(video), 0)
    head = b"*rmv" + pack(">H", version) + (b"" if version == 1 else b"\1\5")
    body = sizes + b"".join(sections) + video
    return head + pack(">I", len(head) + 4 + len(body)) + body


def evf(
    layout: Layout,
    events: Sequence[Event],
    name: str = "Ann",
    version: int = 3,
    mode: int = 0,
    time_ms: int | None = None,
    cell_px: int = CELL_PX,
) -> bytes:
    width, height, mine_count = _shape(layout)
    time_ms = events[-1].ms if time_ms is None else time_ms
    head = bytes([version, 0]) + (b"\0" if version >= 3 else b"")
    head += pack(">BBHBHH", height, width, mine_count, cell_px, mode, _three_bv(layout))
    plane = bytes(
        sum(has(layout.mines, start + bit) << 7 - bit for bit in range(8))
        for start in range(0, layout.grid.size, 8)
    )
    texts = b"Sweeper\0" + name.encode() + b"\0\0\0"
    if version >= 4:
        head += pack(">I2s16x", time_ms, b"XX") + texts + bytes(2) + plane + bytes(2)
        return head + b"".join(_evf_changes(events)) + bytes(3)
    head += time_ms.to_bytes(3, "big") + texts + bytes(4 if version >= 2 else 3) + plane
    body = (
        pack(">IHH", _CODES.index(mouse.value) << 24 | ms, x % 65536, y % 65536)
        for ms, mouse, x, y in events
    )
    return head + b"".join(body) + b"\xff"


def _evf_changes(events: Sequence[Event]) -> Iterator[bytes]:
    last = Event(0, Mouse.MOVE, 0, 0)
    for event in events:
        ms = event.ms - last.ms
        while ms > 255:
            yield pack(">BH", 255, min(ms, 65535))
            ms -= min(ms, 65535)
        yield pack(">BBhh", _CODES.index(event.mouse.value), ms, event.x - last.x, event.y - last.y)
        last = event


def rawvf(layout: Layout, events: Sequence[Event], name: str = "Ann", **options: object) -> bytes:
    """Further options go in as they are named, as in `Marks="On"`."""
    width, height, mine_count = _shape(layout)
    options = {"Player": name, "Width": width, "Height": height, "Mines": mine_count, **options}
    signs = "".join("*" if has(layout.mines, cell) else "0" for cell in range(layout.grid.size))
    lines = [
        "RawVF_Version: Rev5",
        *(f"{option}: {value}" for option, value in options.items()),
        "Board:",
        *(signs[start : start + width] for start in range(0, len(signs), width)),
        "Events:",
        *(
            f"{ms / 1000:.3f} {mouse.value} {x // CELL_PX + 1} {y // CELL_PX + 1} ({x} {y})"
            for ms, mouse, x, y in events
        ),
    ]
    return "\r\n".join([*lines, ""]).encode()


WRITERS: dict[str, Callable[..., bytes]] = {".avf": avf, ".rmv": rmv, ".evf": evf, ".rawvf": rawvf}


def _shape(layout: Layout) -> tuple[int, int, int]:
    return layout.grid.width, layout.grid.height, layout.mines.bit_count()


def _mines(layout: Layout) -> list[tuple[int, int]]:
    return [divmod(cell, layout.grid.width) for cell in each(layout.mines)]


def _three_bv(layout: Layout) -> int:
    return layout.three_bv(layout.grid.cells)
