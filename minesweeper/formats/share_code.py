"""A share code spells out a layout and its opening, so that any installation can play it."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate
from struct import Struct

from minesweeper.dealing.clearing import needs_no_guess
from minesweeper.dealing.levels import rate
from minesweeper.formats import packing
from minesweeper.rules.cells import has
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Mode
from minesweeper.translations import _

VERSION = 2
MAX_BYTES = 270  # the largest board needs 265

# Width, height, switches, the first cell, and the time to beat in milliseconds. Version 2 has
# one more switch, and then the level.
_HEADERS = {1: Struct(">BBBHI"), 2: Struct(">BBBHIB")}
_BEFORE_CODE = re.compile(r"\s*".join(["[?&]", *"board="]))  # a line may break in it too
_PIECE = re.compile(r"[A-Za-z0-9_-]+")
_MOST_PIECES = 20


def encode(game: Game) -> str:
    """In version 1 if that can hold it, so that an installation that is behind can play it."""
    grid = game.grid
    fair = game.setup.mode is Mode.FAIR
    version = 2 if fair or game.level else 1
    switches = packing.to_byte(grid.hexagonal, grid.wrap, game.proven, fair)
    start = grid.size if game.start is None else game.start
    to_beat_ms = game.elapsed_ms if game.is_clean_win else game.to_beat_ms
    header = grid.width, grid.height, switches, start, to_beat_ms, packing.level_to_byte(game.level)
    body = _HEADERS[VERSION].pack(*header)[: _HEADERS[version].size]
    body += packing.to_plane(game.layout.mines, grid)
    return packing.sealed(version, body)


def decode(code: str) -> Game:
    """The shared board, already opened, as practice."""
    refusals = packing.Refusals(
        too_long=_("The board code is too long to be one."),
        damaged=_("The board code is damaged or incomplete."),
        newer=_("The board code is damaged, or comes from a newer version of the game."),
    )
    readers = {version: partial(_read, version) for version in _HEADERS}
    return packing.read(code, readers, MAX_BYTES, refusals)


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


def _read(version: int, data: bytes) -> Game:
    body = packing.unsealed(data)
    size = _HEADERS[version].size
    if len(body) < size:
        raise ValueError
    # What an older version lacks reads as 0.
    header = body[:size].ljust(_HEADERS[VERSION].size, b"\0")
    width, height, switches, start, to_beat_ms, level_byte = _HEADERS[VERSION].unpack(header)
    hexagonal, wrap, proven, fair = packing.read_switches(switches, 4)
    if fair and version == 1:
        raise packing.UnknownSwitchError
    level = packing.read_level(level_byte)
    grid = Grid(width, height, hexagonal, wrap)
    layout = Layout(grid, packing.from_plane(body[size:]))
    if len(body) != size + packing.plane_size(grid) or layout.mines > grid.cells:
        raise ValueError
    game = Game.practice_on(layout)
    mode = Mode.FAIR if fair else Mode.CLASSIC
    game = replace(game, setup=replace(game.setup, mode=mode), to_beat_ms=to_beat_ms)
    if not has(layout.safe, start):
        return game
    if proven and not fair:
        game = _with_claims_checked(game, start, has_level=level is not None)
    return game.play(Action.REVEAL, start)


def _with_claims_checked(game: Game, start: int, has_level: bool) -> Game:
    if not has_level:
        return replace(game, proven=needs_no_guess(game.layout, start))
    level = rate(game.layout, start).level
    return replace(game, proven=level is not None, level=level)
