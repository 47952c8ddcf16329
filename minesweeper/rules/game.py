"""A game: a setup, a layout and a list of moves. Every change makes a new game."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum
from functools import cached_property
from itertools import accumulate

from minesweeper.rules.cells import has
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action, Move, MoveList
from minesweeper.rules.position import Position
from minesweeper.rules.setup import Setup


class Status(Enum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Game:
    setup: Setup
    layout: Layout  # without mines until it is dealt
    start: int | None = None  # the first cell revealed

    # `moves` lead from `origin` to `position`. The origin is the first opening, unless `folded`
    # moves have been merged into it to save room.
    origin: Position = field(default_factory=Position)
    moves: MoveList = field(default_factory=MoveList)
    position: Position = field(default_factory=Position)
    folded: int = 0

    elapsed_ms: int = 0  # at the last move
    proven: bool = False  # known to need no guess from `start`
    assisted: bool = False
    lost_once: bool = False
    practice: bool = False
    day: date | None = None  # of a daily board
    to_beat_ms: int = 0  # of a shared board

    @classmethod
    def new(cls, setup: Setup) -> "Game":
        return cls(setup, Layout(setup.grid, mines=0))

    @classmethod
    def practice_on(cls, layout: Layout) -> "Game":
        return cls(Setup(layout.grid, layout.mines.bit_count()), layout, practice=True)

    @cached_property
    def status(self) -> Status:
        if self.start is None:
            return Status.READY
        if self.position.opened & self.layout.mines:
            return Status.LOST
        return Status.WON if self.position.opened == self.layout.safe else Status.PLAYING

    @property
    def over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def can_undo(self) -> bool:
        return len(self.moves) > 0 and self.status is not Status.WON

    def needs_deal(self, cell: int) -> bool:
        """Whether revealing `cell` is the moment to place the mines."""
        return not self.layout.mines and not has(self.position.flags, cell)

    def with_deal(self, layout: Layout, proven: bool) -> "Game":
        return replace(self, layout=layout, proven=proven)

    def play(self, action: Action, cell: int, elapsed_ms: int = 0) -> "Game":
        """The game after a move. A move that changes nothing gives this same game."""
        if self.over:
            return self
        if self.start is None and action is Action.REVEAL and not has(self.position.flags, cell):
            opening = self.position.open_first(cell, self.layout)
            return replace(self, start=cell, origin=opening, moves=MoveList(), position=opening)
        elapsed_ms = self._clock(elapsed_ms)
        move = Move(action, cell, elapsed_ms - self.elapsed_ms)
        position = self._after(self.position, move)
        if position == self.position:
            return self
        return replace(self, moves=self.moves.then(move), position=position, elapsed_ms=elapsed_ms)

    def undo(self, elapsed_ms: int = 0) -> "Game":
        if not self.can_undo:
            return self
        earlier = self.rewind(len(self.moves) - 1)
        return replace(
            earlier,
            elapsed_ms=self._clock(elapsed_ms),
            assisted=self.assisted or earlier.position.opened != self.position.opened,
            lost_once=self.lost_once or self.status is Status.LOST,
        )

    def assist(self, elapsed_ms: int = 0) -> "Game":
        if self.status is not Status.PLAYING:
            return self
        return replace(self, assisted=True, elapsed_ms=self._clock(elapsed_ms))

    def replay(self) -> "Game":
        """The same mines from the same opening, as practice."""
        again = Game(self.setup, self.layout, practice=True)
        again = replace(again, proven=self.proven, day=self.day, to_beat_ms=self.to_beat_ms)
        if self.start is None or has(self.layout.mines, self.start):
            return again
        return again.play(Action.REVEAL, self.start)

    def practice_from(self, move_count: int) -> "Game":
        """The game as it stood after that many moves, or just before its end, as practice."""
        if not self.moves:
            return self.replay()
        earlier = self.rewind(min(move_count, len(self.moves) - 1))
        return replace(earlier, practice=True, lost_once=False)

    def rewind(self, move_count: int) -> "Game":
        kept, dropped = self.moves.split(move_count)
        *_, position = self.positions(kept)
        elapsed_ms = max(0, self.elapsed_ms - sum(move.delay_ms for move in dropped))
        return replace(self, moves=kept, position=position, elapsed_ms=elapsed_ms)

    def fold(self, move_count: int) -> "Game":
        """Merge the oldest moves into the origin. They can no longer be undone or reviewed."""
        oldest, kept = self.moves.split(move_count)
        *_, origin = self.positions(oldest)
        return replace(self, origin=origin, moves=kept, folded=self.folded + len(oldest))

    def positions(self, moves: MoveList) -> Iterator[Position]:
        """The origin, then the position after each move."""
        return accumulate(moves, self._after, initial=self.origin)

    def _after(self, position: Position, move: Move) -> Position:
        if move.action.opens:
            return position.open(position.targets(move, self.layout), self.layout)
        return position.mark(move, flag_limit=self.setup.mine_count)

    def _clock(self, elapsed_ms: int) -> int:
        """The clock runs only during play, and never backwards."""
        playing = self.status is Status.PLAYING
        return max(self.elapsed_ms, elapsed_ms) if playing else self.elapsed_ms
