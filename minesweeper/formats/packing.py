"""What the saved game and the share code have in common."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import shake_256

from minesweeper.rules.cells import Cells
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid

_BASE64URL = re.compile(r"[A-Za-z0-9_-]+")


def to_text(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def from_text(text: str, version: int, max_bytes: int, name: str) -> bytes:
    """The bytes of a format that starts with its version. Errors call it `name`."""
    if len(text) * 3 // 4 > max_bytes:
        raise InvalidInputError(f"The {name} is too long to be one.")
    if not _BASE64URL.fullmatch(text) or len(text) % 4 == 1:
        raise damaged(name)
    data = urlsafe_b64decode(text + "==")
    if data[0] > version:
        raise InvalidInputError(
            f"The {name} is damaged, or comes from a newer version of the game."
        )
    if data[0] != version:
        raise damaged(name)
    return data


def damaged(name: str) -> InvalidInputError:
    return InvalidInputError(f"The {name} is damaged or incomplete.")


def masked(data: bytes, nonce: bytes) -> bytes:
    """Hide `data` from a glance, or uncover it again. This spoils nothing, but is no secret."""
    mask = shake_256(nonce).digest(len(data))
    mixed = int.from_bytes(data, "little") ^ int.from_bytes(mask, "little")
    return mixed.to_bytes(len(data), "little")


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
