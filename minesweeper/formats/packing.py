"""What the binary formats have in common."""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Mapping
from hashlib import shake_256
from typing import NamedTuple, TypeVar
from zlib import crc32

from minesweeper.rules.cells import Cells
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import Level

T = TypeVar("T")

_BASE64URL = re.compile(r"[A-Za-z0-9_-]+")
_CHECK_BYTES = 4
_LEVELS = (None, Level.EASY, Level.MEDIUM, Level.HARD)


class Refusals(NamedTuple):
    """What a format says of text that it cannot read."""

    too_long: str
    damaged: str
    newer: str


class UnknownSwitchError(ValueError):
    """A bit is set that this version gives no meaning."""


def as_text(file: bytes) -> str:
    """In UTF-8, or in UTF-16 as Notepad can write it."""
    return file.decode(json.detect_encoding(file), errors="replace")


def to_text(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def from_text(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def read(
    text: str, readers: Mapping[int, Callable[[bytes], T]], max_bytes: int, refusals: Refusals
) -> T:
    """Decode a format whose first byte is its version, with the reader for that version."""
    if len(text) * 3 // 4 > max_bytes:
        raise InvalidInputError(refusals.too_long)
    if not _BASE64URL.fullmatch(text) or len(text) % 4 == 1:
        raise InvalidInputError(refusals.damaged)
    data = from_text(text)
    version = data[0]
    if version not in readers:
        raise InvalidInputError(refusals.newer if version > max(readers) else refusals.damaged)
    try:
        return readers[version](data)
    except UnknownSwitchError:
        raise InvalidInputError(refusals.newer) from None
    except ValueError:
        raise InvalidInputError(refusals.damaged) from None


def masked(data: bytes, nonce: bytes) -> bytes:
    """Hide `data` from a glance, or uncover it again. This spoils nothing, but is no secret."""
    mask = shake_256(nonce).digest(len(data))
    mixed = int.from_bytes(data, "little") ^ int.from_bytes(mask, "little")
    return mixed.to_bytes(len(data), "little")


def sealed(version: int, body: bytes) -> str:
    """With a checksum. That doubles as the mask's nonce, so one body always gets one text."""
    check = _checksum(body)
    return to_text(bytes([version]) + check + masked(body, check))


def unsealed(data: bytes) -> bytes:
    """The body of what `sealed` wrote, for a reader that `read` calls."""
    check = data[1 : 1 + _CHECK_BYTES]
    body = masked(data[1 + _CHECK_BYTES :], check)
    if _checksum(body) != check:
        raise ValueError
    return body


def _checksum(body: bytes) -> bytes:
    return crc32(body).to_bytes(_CHECK_BYTES, "big")


def plane_size(grid: Grid) -> int:
    """The bytes in a *plane*: a set of cells, at one bit for each."""
    return (grid.size + 7) // 8


def to_plane(cells: Cells, grid: Grid) -> bytes:
    return cells.to_bytes(plane_size(grid), "little")


def from_plane(plane: bytes) -> Cells:
    return int.from_bytes(plane, "little")


def to_byte(*switches: bool) -> int:
    return sum(switch << index for index, switch in enumerate(switches))


def from_byte(byte: int, count: int) -> list[bool]:
    return [bool(byte >> index & 1) for index in range(count)]


def read_switches(byte: int, count: int) -> list[bool]:
    """Like `from_byte`, but a bit beyond the `count` known ones is refused.

    It could change the rules, so ignoring it would open the board as something else.
    """
    if byte >> count:
        raise UnknownSwitchError
    return from_byte(byte, count)


def level_to_byte(level: Level | None) -> int:
    return _LEVELS.index(level)


def read_level(byte: int) -> Level | None:
    if byte >= len(_LEVELS):
        raise UnknownSwitchError
    return _LEVELS[byte]
