"""A diagram in an address: its `.mine` text, compressed and sealed."""

import re
import zlib

from minesweeper.formats import mine_text, packing
from minesweeper.rules.diagram import Diagram
from minesweeper.translations import _

VERSION = 1
MAX_BYTES = 2200  # of the text, and so of the code

CODE = re.compile(r"A[A-Za-z0-9_-]+")


def encode(diagram: Diagram) -> str:
    return packing.sealed(VERSION, zlib.compress(mine_text.write(diagram).encode()))


def decode(code: str) -> Diagram:
    damaged = _("This link to a position is cut short or damaged.")
    newer = _("This link comes from a newer version of the game.")
    return packing.read(
        code, {VERSION: _read}, MAX_BYTES, packing.Refusals(damaged, damaged, newer)
    )


def _read(data: bytes) -> Diagram:
    try:
        text = zlib.decompressobj().decompress(packing.unsealed(data), MAX_BYTES).decode()
    except zlib.error:
        raise ValueError from None
    if not (diagram := mine_text.read_diagram(text)):
        raise ValueError
    return diagram
