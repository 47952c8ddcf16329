"""A recording: a saved game, and notes of all that it has no room for.

A note is `KEY.VALUE`. The device files each under its key, and sends them all back for a review.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from minesweeper.formats import packing, saved_game
from minesweeper.formats.saved_game import SavedGame
from minesweeper.rules.cells import each
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.moves import MOVE_BYTES, Action, Move, MoveList
from minesweeper.rules.position import Position
from minesweeper.translations import _

# Any more would not fit in a post. A game on the largest board seldom has 2,000.
MOST_MOVES_KEPT = 8000
LONGEST_NAME = 60
# The device is sent moves this long before they fold. Were they sent only by the response that
# folds them, and its cookie arrived but its body did not, they would be gone for good.
_WARNING_BYTES = 64 * MOVE_BYTES
_BLIND_MARKS = "b"
_BASE64 = r"(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?"
_MOVES_NOTE = re.compile(r"(b|m[0-9]{1,5})\.((?:[A-Za-z0-9_-]{4})+)")
_IDLE_NOTE = re.compile(r"i([0-9]{1,10})\.([0-9]{1,4})")
_CLICKS_NOTE = re.compile(r"c\.([0-9]{1,7})")
_PLAYER_NOTE = re.compile(rf"p\.({_BASE64})")
_TRAIL_NOTE = re.compile(rf"t([1-9][0-9]{{0,6}})\.({_BASE64})")


class IdleClick(NamedTuple):
    """One that changed nothing, and so is no move."""

    ms: int
    cell: int


class Trail(NamedTuple):
    """Where the pointer was: across and then down, each in 256ths of the board."""

    interval_ms: int
    places: bytes


class Recording(NamedTuple):
    game: Game  # with all of its moves, if the notes have those that were folded
    idle_clicks: tuple[IdleClick, ...] = ()
    clicks: int = 0  # if they were counted
    id: bytes = bytes(8)
    # Only a game from another program has these two. The name may be empty.
    player: str | None = None
    trail: Trail | None = None

    @property
    def can_be_reviewed(self) -> bool:
        """A game of our own is not, while it can still be played."""
        return self.game.over or (self.player is not None and self.game.start is not None)


def notes_to_keep(game: Game) -> Iterator[str]:
    """The moves that the saved game is folding away, or soon will be."""
    at_risk = len(game.moves.packed) + _WARNING_BYTES - saved_game.room_for_moves(game)
    if at_risk > 0 and not game.folded and (marks := _marks_of(game.origin)):
        yield f"{_BLIND_MARKS}.{packing.to_text(marks.packed)}"
    index, rest = game.folded, game.moves
    while at_risk > 0 and index < MOST_MOVES_KEPT:
        oldest, rest = rest.split(saved_game.FOLD_AT_ONCE)
        yield f"m{index}.{packing.to_text(oldest.packed)}"
        index += len(oldest)
        at_risk -= len(oldest.packed)


def encode(recording: Recording) -> tuple[str, str]:
    """The saved game, and the notes."""
    notes = [
        *notes_to_keep(recording.game),
        *(f"i{ms}.{cell}" for ms, cell in recording.idle_clicks),
        f"c.{recording.clicks}",
    ]
    if recording.player is not None:
        notes.append(f"p.{packing.to_text(recording.player.encode())}")
    if recording.trail:
        notes.append(f"t{recording.trail.interval_ms}.{packing.to_text(recording.trail.places)}")
    return saved_game.encode(SavedGame(recording.game, recording.id)), " ".join(notes)


def decode(saved: str, notes: str) -> Recording:
    """If the notes lack some folded moves, or do not fit the game, it starts at the fold."""
    found = saved_game.decode(saved)
    game, recording = found.game, Recording(found.game, id=found.id)
    kept, idle_clicks = {}, []
    for note in notes.split():
        if moves := _MOVES_NOTE.fullmatch(note):
            kept[moves[1]] = MoveList(packing.from_text(moves[2]))
        elif (idle := _IDLE_NOTE.fullmatch(note)) and int(idle[2]) < game.grid.size:
            idle_clicks.append(IdleClick(int(idle[1]), int(idle[2])))
        elif clicks := _CLICKS_NOTE.fullmatch(note):
            recording = recording._replace(clicks=int(clicks[1]))
        elif player := _PLAYER_NOTE.fullmatch(note):
            name = packing.from_text(player[1]).decode(errors="replace")
            recording = recording._replace(player=name[:LONGEST_NAME])
        elif trail := _TRAIL_NOTE.fullmatch(note):
            recording = recording._replace(trail=Trail(int(trail[1]), packing.from_text(trail[2])))
        else:
            raise InvalidInputError(_("The recording is damaged."))
    whole = _unfolded(game, kept) or game
    return recording._replace(game=whole, idle_clicks=tuple(sorted(idle_clicks)))


def _marks_of(position: Position) -> MoveList:
    """Moves that place its marks. The real ones are gone: the first click empties the move list."""
    moves = MoveList()
    for cell in each(position.questions):
        moves = moves.then(Move(Action.CYCLE, cell)).then(Move(Action.CYCLE, cell))
    for cell in each(position.flags):
        moves = moves.then(Move(Action.FLAG, cell))
    return moves


def _unfolded(game: Game, kept: dict[str, MoveList]) -> Game | None:
    if not game.folded or game.start is None:
        return None
    packed, count = b"", 0
    while count < game.folded and (more := kept.get(f"m{count}")):
        packed, count = packed + more.packed, count + len(more)
    marks = kept.get(_BLIND_MARKS, MoveList())
    if count != game.folded or any(move.cell >= game.grid.size for move in marks):
        return None
    origin = Position()
    for move in marks:
        origin = origin.mark(move)
    origin = origin.after(Move(Action.REVEAL, game.start), game.layout)
    whole = replace(game, origin=origin, moves=MoveList(packed + game.moves.packed), folded=0)
    return whole if whole.moves.is_well_formed and saved_game.is_playable(whole) else None
