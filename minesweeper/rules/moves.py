"""A move, and the list of a game's moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

MOVE_BYTES = 3
TICK_MS = 20
_DELAY_BITS = 11
_ACTION_BITS = 2
# No cell's number starts with this byte, so it marks a word that is a wait and not a move.
_WAIT = 0xFF
_WAIT_BITS = 16


def to_tick(ms: int) -> int:
    return round(ms / TICK_MS) * TICK_MS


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

    That is room for 41 s of delay. A *wait* word before the move holds the higher bits of a
    longer one. A click only appends, so it costs the same however long the game is.
    """

    packed: bytes = b""

    def __len__(self) -> int:
        return len(self.packed) // MOVE_BYTES - self.packed[::MOVE_BYTES].count(_WAIT)

    def __iter__(self) -> Iterator[Move]:
        waited = 0
        for start in range(0, len(self.packed), MOVE_BYTES):
            word = int.from_bytes(self.packed[start : start + MOVE_BYTES], "big")
            if self.packed[start] == _WAIT:
                waited = word % (1 << _WAIT_BITS) << _DELAY_BITS
                continue
            word, ticks = divmod(word, 1 << _DELAY_BITS)
            cell, action = divmod(word, 1 << _ACTION_BITS)
            yield Move(Action(action), cell, (waited + ticks) * TICK_MS)
            waited = 0

    @property
    def is_well_formed(self) -> bool:
        """Every wait is followed by its move."""
        first_bytes = self.packed[::MOVE_BYTES]
        return bytes([_WAIT, _WAIT]) not in first_bytes + bytes([_WAIT])

    def then(self, move: Move) -> "MoveList":
        waited, ticks = divmod(round(move.delay_ms / TICK_MS), 1 << _DELAY_BITS)
        words = [(move.cell << _ACTION_BITS | move.action) << _DELAY_BITS | ticks]
        if waited:
            words.insert(0, _WAIT << _WAIT_BITS | min(waited, (1 << _WAIT_BITS) - 1))
        return MoveList(self.packed + b"".join(word.to_bytes(MOVE_BYTES, "big") for word in words))

    def split(self, count: int) -> tuple["MoveList", "MoveList"]:
        """The first `count` moves, and the rest."""
        starts = range(0, len(self.packed), MOVE_BYTES)
        ends = [start + MOVE_BYTES for start in starts if self.packed[start] != _WAIT]
        cut = max(ends[:count], default=0)
        return MoveList(self.packed[:cut]), MoveList(self.packed[cut:])
