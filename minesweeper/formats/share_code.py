"""A share code spells out a layout and its opening, so that any installation can play it."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from struct import Struct
from zlib import crc32

from minesweeper.dealing.clearing import needs_no_guess
from minesweeper.formats import packing
from minesweeper.rules.cells import has
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action
from minesweeper.translations import _

VERSION = 1
MAX_BYTES = 270  # the largest board needs 264

_CHECK_BYTES = 4
# Width, height, switches, the first cell, and the time to beat in milliseconds.
_HEADER = Struct(">BBBHI")
_BEFORE_CODE = re.compile(r"\s*".join(["[?&]", *"board="]))  # a line may break in it too
_PIECE = re.compile(r"[A-Za-z0-9_-]+")
_MOST_PIECES = 20


def encode(game: Game) -> str:
    grid = game.setup.grid
    switches = packing.to_byte(grid.hexagonal, grid.wrap, game.proven)
    start = grid.size if game.start is None else game.start
    to_beat_ms = game.elapsed_ms if game.is_clean_win else game.to_beat_ms
    body = _HEADER.pack(grid.width, grid.height, switches, start, to_beat_ms)
    body += packing.to_plane(game.layout.mines, grid)
    # The checksum doubles as the nonce, so one board always gets one code.
    check = _checksum(body)
    return packing.to_text(bytes([VERSION]) + check + packing.masked(body, check))


def decode(code: str) -> Game:
    """The shared board, already opened, as practice."""
    refusals = packing.Refusals(
        too_long=_("The board code is too long to be one."),
        damaged=_("The board code is damaged or incomplete."),
        newer=_("The board code is damaged, or comes from a newer version of the game."),
    )
    return packing.read(code, {1: _read_version_1}, MAX_BYTES, refusals)


def decode_pasted(text: str) -> Game:
    """Like `decode`, for a code or a link as people paste it: in a sentence, or broken by mail.

    A space may be a line break inside the code, or the end of it. Only the checksum can tell.
    """
    pieces = _PIECE.findall(_BEFORE_CODE.split(text, maxsplit=1)[-1])[:_MOST_PIECES]
    for start in range(len(pieces)):
        for code in accumulate(pieces[start:]):
            with suppress(InvalidInputError):
                return decode(code)
    return decode(max(pieces, key=len, default=""))  # for its error


def _read_version_1(data: bytes) -> Game:
    check = data[1 : 1 + _CHECK_BYTES]
    body = packing.masked(data[1 + _CHECK_BYTES :], check)
    if len(body) < _HEADER.size or _checksum(body) != check:
        raise ValueError
    width, height, switches, start, to_beat_ms = _HEADER.unpack_from(body)
    hexagonal, wrap, proven = packing.read_switches(switches, 3)
    grid = Grid(width, height, hexagonal, wrap)
    plane = body[_HEADER.size :]
    layout = Layout(grid, packing.from_plane(plane))
    if len(plane) != packing.plane_size(grid) or layout.mines > grid.cells:
        raise ValueError
    game = replace(Game.practice_on(layout), to_beat_ms=to_beat_ms)
    if not has(layout.safe, start):
        return game
    game = replace(game, proven=proven and needs_no_guess(layout, start))
    return game.play(Action.REVEAL, start)


def _checksum(body: bytes) -> bytes:
    return crc32(body).to_bytes(_CHECK_BYTES, "big")
