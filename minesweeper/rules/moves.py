"""A move, and the list of a game's moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

MOVE_BYTES = 3
TICK_MS = 20
_DELAY_BITS = 11
_ACTION_BITS = 2
_LONGEST_DELAY = (1 << _DELAY_BITS) - 1


class Action(IntEnum):
    REVEAL = 0
    CHORD = 1
    FLAG = 2
    CYCLE = 3  # flag, question mark, nothing

    @property
    def opens(self) -> bool:
        return self in (Action.REVEAL, Action.CHORD)


class Move(NamedTuple):
    action: Action
    cell: int
    delay_ms: int = 0  # since the move before


@dataclass(frozen=True)
class MoveList:
    """Moves, packed as the saved game holds them: 11 bits of cell, 2 of action, 11 of delay.

    A click only appends, so it costs the same however long the game is.
    """

    packed: bytes = b""

    def __len__(self) -> int:
        return len(self.packed) // MOVE_BYTES

    def __iter__(self) -> Iterator[Move]:
        for start in range(0, len(self.packed), MOVE_BYTES):
            word = int.from_bytes(self.packed[start : start + MOVE_BYTES], "big")
            word, ticks = divmod(word, 1 << _DELAY_BITS)
            cell, action = divmod(word, 1 << _ACTION_BITS)
            yield Move(Action(action), cell, ticks * TICK_MS)

    def then(self, move: Move) -> "MoveList":
        ticks = min(round(move.delay_ms / TICK_MS), _LONGEST_DELAY)
        word = (move.cell << _ACTION_BITS | move.action) << _DELAY_BITS | ticks
        return MoveList(self.packed + word.to_bytes(MOVE_BYTES, "big"))

    def split(self, count: int) -> tuple["MoveList", "MoveList"]:
        """The first `count` moves, and the rest."""
        cut = count * MOVE_BYTES
        return MoveList(self.packed[:cut]), MoveList(self.packed[cut:])
