"""The saved game: what a cookie holds, and what a page posts with each move."""

from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from functools import partial
from itertools import pairwise
from secrets import token_bytes
from struct import Struct
from typing import NamedTuple

from minesweeper.formats import packing
from minesweeper.rules.cells import has
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game, Ruling, Rulings
from minesweeper.rules.grid import Grid, shared_grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import MOVE_BYTES, MoveList
from minesweeper.rules.position import Position
from minesweeper.rules.setup import Mode, Setup
from minesweeper.translations import _

VERSION = 4
# Encoded, signed and given its attributes, this stays under a 3,000-byte Set-Cookie header.
MAX_BYTES = 2047
MAX_COUNTER = 2**32 - 1
FOLD_AT_ONCE = 32

_NO_START = 0xFFFF
_MOST_SPARED = 0xFFFF
_PLANES = 5
# A mode is stored as two switches, no-guess and fair.
_MODE_SWITCHES = {
    Mode.CLASSIC: (False, False),
    Mode.NO_GUESS: (True, False),
    Mode.FAIR: (False, True),
}
_MODES = {switches: mode for mode, switches in _MODE_SWITCHES.items()}
# A move's place among those that are not folded, and its ruling.
_RULING = Struct(">HB")


class Notice(IntEnum):
    """What the game has to say until the next move. It is saved so as to outlive a redirect."""

    NONE = 0
    HINT = 1
    ODDS = 2
    NO_FLAG_LEFT = 3
    STALE = 4
    UNREADABLE = 5
    NO_UNDO = 6
    SPARED = 7  # only in games saved as version 3, which has no `ruling`
    # A gentle hint says where to look, then names the pattern, and only then is a `HINT`.
    NUDGE = 8
    PATTERN = 9


@dataclass(frozen=True)
class SavedGame:
    game: Game
    id: bytes = field(default_factory=lambda: token_bytes(8))
    revision: int = 0  # rises with every change, an undo too
    notice: Notice = Notice.NONE
    started_ms: int = 0  # by the server's clock; 0 while the page keeps the time
    ruling: Ruling = Ruling.NONE  # to be told until the game next changes, beside any notice


class _Header(NamedTuple):
    version: int
    id: bytes
    revision: int
    notice: int
    started_ms: int
    width: int
    height: int
    mine_count: int
    switches: int
    start: int
    folded: int
    elapsed_ms: int
    to_beat_ms: int
    day: int
    # Version 1 ends here.
    waited_ms: int = 0
    # Version 2 ends here.
    level_asked: int = 0
    level_proven: int = 0
    spared: int = 0
    # Version 3 ends here.
    ruling: int = 0
    ruling_count: int = 0

    @property
    def nonce(self) -> bytes:
        # An undealt board has no mines, so its masked plane is the bare mask. With the start in
        # the nonce, the dealt board gets another mask, and the two cannot be laid side by side.
        return self.id + self.start.to_bytes(2, "big")


# `x` skips what nothing reads: a request's id after the revision, and a port after `waited_ms`.
_HEADERS = {
    1: Struct(">B8sI4xBQBBHBHIIII"),
    2: Struct(">B8sI4xBQBBHBHIIIII2x"),
    3: Struct(">B8sI4xBQBBHBHIIIII2xBBH"),
    4: Struct(">B8sIBQBBHBHIIIIIBBHBH"),
}


def encode(saved: SavedGame) -> str:
    """The game as text. The oldest moves of a very long game are folded, to fit a cookie."""
    game = saved.game
    setup = game.setup
    grid = setup.grid
    while len(game.moves.packed) > room_for_moves(game):
        game = game.fold(FOLD_AT_ONCE)
    no_guess, fair = _MODE_SWITCHES[setup.mode]
    switches = grid.hexagonal, grid.wrap, no_guess
    switches_of_play = game.proven, game.assisted, game.lost_once, game.practice, fair
    header = _Header(
        version=VERSION,
        id=saved.id,
        revision=min(saved.revision, MAX_COUNTER),
        notice=saved.notice,
        started_ms=saved.started_ms,
        width=grid.width,
        height=grid.height,
        mine_count=setup.mine_count,
        switches=packing.to_byte(*switches, *switches_of_play),
        start=_NO_START if game.start is None else game.start,
        folded=min(game.folded, MAX_COUNTER),
        elapsed_ms=min(game.elapsed_ms, MAX_COUNTER),
        to_beat_ms=game.to_beat_ms,
        day=game.day.toordinal() if game.day else 0,
        waited_ms=min(game.waited_ms, MAX_COUNTER),
        level_asked=packing.level_to_byte(setup.level),
        level_proven=packing.level_to_byte(game.level),
        spared=min(game.spared, _MOST_SPARED),
        ruling=saved.ruling,
        ruling_count=len(game.rulings),
    )
    parts = [_HEADERS[VERSION].pack(*header)]
    parts += [_RULING.pack(number - game.folded, ruling) for number, ruling in game.rulings]
    parts.append(packing.masked(packing.to_plane(game.layout.mines, grid), header.nonce))
    for opened, flags, questions in game.origin, game.position:
        parts += [packing.to_plane(cells | questions, grid) for cells in (opened, flags)]
    return packing.to_text(b"".join(parts) + game.moves.packed)


def room_for_moves(game: Game) -> int:
    """In bytes."""
    header_size = _HEADERS[VERSION].size
    rulings_size = len(game.rulings) * _RULING.size
    return MAX_BYTES - header_size - rulings_size - _PLANES * packing.plane_size(game.grid)


def decode(text: str) -> SavedGame:
    """Read a game from anywhere, and check that its moves really lead to its position."""
    saved = decode_signed(text)
    if not is_playable(saved.game):
        raise InvalidInputError(_refusals().damaged)
    return saved


def decode_signed(text: str) -> SavedGame:
    """Read a game that this server wrote. It checks the bounds, but not the moves."""
    readers = {version: partial(_read, header) for version, header in _HEADERS.items()}
    return packing.read(text, readers, MAX_BYTES, _refusals())


def _refusals() -> packing.Refusals:
    return packing.Refusals(
        too_long=_("The saved game is too long to be one."),
        damaged=_("The saved game is damaged or incomplete."),
        newer=_("The saved game is damaged, or comes from a newer version of the game."),
    )


def _read(header_format: Struct, data: bytes) -> SavedGame:
    if len(data) < header_format.size:
        raise ValueError
    header = _Header(*header_format.unpack_from(data))
    try:
        game = _read_game(header, data[header_format.size :])
    except (InvalidInputError, OverflowError):  # a size or a date that is out of range
        raise ValueError from None
    return SavedGame(
        game=game,
        id=header.id,
        revision=header.revision,
        notice=Notice(header.notice),
        started_ms=header.started_ms,
        ruling=Ruling(header.ruling),
    )


def _read_game(header: _Header, body: bytes) -> Game:
    switches = packing.read_switches(header.switches, 8)
    hexagonal, wrap, no_guess, proven, assisted, lost_once, practice, fair = switches
    if fair and header.version < 3:
        raise packing.UnknownSwitchError
    level = packing.read_level(header.level_proven)
    grid = shared_grid(header.width, header.height, hexagonal, wrap)
    size = packing.plane_size(grid)
    rulings_size = header.ruling_count * _RULING.size
    packed_rulings, body = body[:rulings_size], body[rulings_size:]
    masked_mines, *planes = (body[index * size : (index + 1) * size] for index in range(_PLANES))
    mines = packing.from_plane(packing.masked(masked_mines, header.nonce))
    origin, position = _read_position(planes[:2], grid), _read_position(planes[2:], grid)
    start = None if header.start == _NO_START else header.start
    moves = MoveList(body[_PLANES * size :])
    is_whole = len(body) in range(_PLANES * size, MAX_BYTES, MOVE_BYTES) and moves.is_well_formed
    is_undealt = not mines and start is None
    mines_fit = mines <= grid.cells and (mines.bit_count() == header.mine_count or is_undealt)
    start_fits = not position.opened if start is None else has(origin.opened, start)
    claims_fit = (no_guess, fair) in _MODES and not (fair and proven) and (proven or not level)
    clock_fits = header.waited_ms <= header.elapsed_ms
    if not (is_whole and mines_fit and start_fits and claims_fit and clock_fits):
        raise ValueError
    return Game(
        setup=Setup(
            grid, header.mine_count, _MODES[no_guess, fair], packing.read_level(header.level_asked)
        ),
        layout=Layout(grid, mines),
        start=start,
        origin=origin,
        moves=moves,
        position=position,
        folded=header.folded,
        elapsed_ms=header.elapsed_ms,
        proven=proven,
        assisted=assisted,
        lost_once=lost_once,
        practice=practice,
        day=date.fromordinal(header.day) if header.day else None,
        to_beat_ms=header.to_beat_ms,
        waited_ms=header.waited_ms,
        level=level,
        spared=header.spared,
        rulings=_read_rulings(packed_rulings, header, len(moves)),
    )


def _read_rulings(packed: bytes, header: _Header, move_count: int) -> Rulings:
    rulings = [(place, Ruling(ruling)) for place, ruling in _RULING.iter_unpack(packed)]
    places = [place for place, _ruling in rulings]
    are_in_order = all(place < later for place, later in pairwise([*places, move_count]))
    spared = sum(ruling is Ruling.SPARED for _place, ruling in rulings)
    if not are_in_order or spared > header.spared:
        raise ValueError
    return tuple((header.folded + place, ruling) for place, ruling in rulings)


def _read_position(planes: list[bytes], grid: Grid) -> Position:
    """One plane holds the open cells and one the flags. A question mark is in both."""
    opened, flags = map(packing.from_plane, planes)
    if opened | flags > grid.cells:
        raise ValueError
    questions = opened & flags
    return Position(opened ^ questions, flags ^ questions, questions)


def is_playable(game: Game) -> bool:
    """Whether its moves lead from its origin to its position, and each of them does something."""
    if any(move.cell >= game.grid.size for move in game.moves):
        return False
    *earlier, last = game.positions(game.moves)
    return (
        last == game.position
        and not any(position.opened & game.layout.mines for position in earlier)
        and all(position.opened != game.layout.safe for position in earlier)
        and all(
            before != after for before, after in zip(earlier, [*earlier, last][1:], strict=True)
        )
    )
