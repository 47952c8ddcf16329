"""A game: a setup, a layout and a list of moves. Every change makes a new game."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, IntEnum
from functools import cached_property
from itertools import accumulate
from typing import TypeAlias

from minesweeper.rules.cells import Cells, has
from minesweeper.rules.clues import Clues
from minesweeper.rules.errors import MinesweeperError
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action, Move, MoveList, to_tick
from minesweeper.rules.position import Position
from minesweeper.rules.setup import Level, Setup


class Status(Enum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Ruling(IntEnum):
    """What a fair game made of a guess, unless it was needless. Higher is greater news."""

    NONE = 0
    FORCED = 1  # and safe as the mines lay
    SPARED = 2  # forced, so a mine was moved from under it
    TOO_TANGLED = 3  # to judge, so the mines stayed where they were


class NoFlagLeftError(MinesweeperError):
    """There are as many flags on the board as mines."""


# Each with the number of its move, which counts folded moves too.
Rulings: TypeAlias = tuple[tuple[int, Ruling], ...]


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

    elapsed_ms: int = 0  # at the last move, hint or undo
    proven: bool = False  # known to need no guess from `start`
    assisted: bool = False
    lost_once: bool = False
    practice: bool = False
    day: date | None = None  # of a daily board
    to_beat_ms: int = 0  # of a shared board
    # The part of `elapsed_ms` that has passed since the last move, as a hint or an undo found it.
    # It will be part of the next move's delay.
    waited_ms: int = field(default=0, compare=False)
    level: Level | None = None  # that the board is proven to have, if one was asked for
    spared: int = 0  # how often a fair game has moved a mine from under a forced guess
    rulings: Rulings = ()  # on the guesses among `moves`, so that an undo can take one back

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
    def is_clean_win(self) -> bool:
        """A win whose time is one to beat: no help, no second life and no known board."""
        return self.status is Status.WON and not (self.assisted or self.lost_once or self.practice)

    @property
    def can_undo(self) -> bool:
        return len(self.moves) > 0 and self.status is not Status.WON

    @property
    def grid(self) -> Grid:
        return self.setup.grid

    @property
    def flags(self) -> Cells:
        return self.position.flags

    def number(self, cell: int) -> int:
        return self.layout.number(cell)

    @property
    def clues(self) -> Clues:
        """What the solver may know. For a lost game, ask `before_the_loss`."""
        return self.layout.clues(self.position.opened)

    @property
    def last_cell(self) -> int | None:
        """Where the latest move was made."""
        return [self.start, *(move.cell for move in self.moves)][-1]

    def needs_deal(self, cell: int) -> bool:
        """Whether revealing `cell` is the moment to place the mines."""
        return not self.layout.mines and not has(self.position.flags, cell)

    def with_deal(self, layout: Layout, proven: bool, level: Level | None = None) -> "Game":
        return replace(self, layout=layout, proven=proven, level=level)

    def with_ruling(self, ruling: Ruling) -> "Game":
        """On the move that is played next. A game that cannot be kept fair does not count."""
        return replace(
            self,
            rulings=(*self.rulings, (self.folded + len(self.moves), ruling)),
            spared=self.spared + (ruling is Ruling.SPARED),
            practice=self.practice or ruling is Ruling.TOO_TANGLED,
        )

    def play(self, action: Action, cell: int, elapsed_ms: int = 0) -> "Game":
        """The game after a move. A move that changes nothing gives this same game."""
        if self.over:
            return self
        if self.start is None and action is Action.REVEAL and not has(self.position.flags, cell):
            opening = self.position.open_first(cell, self.layout)
            return replace(self, start=cell, origin=opening, moves=MoveList(), position=opening)
        elapsed_ms = self._clock(elapsed_ms)
        # Rounding the two readings, and not their difference, keeps the errors from adding up.
        move = Move(action, cell, to_tick(elapsed_ms) - to_tick(self._last_move_ms))
        position = self.position.after(move, self.layout)
        if position == self.position:
            return self
        # The limit is on this move alone: a game from another program may have more flags already.
        if position.flags & ~self.flags and position.flags.bit_count() > self.setup.mine_count:
            raise NoFlagLeftError
        moves = self.moves.then(move)
        return replace(self, moves=moves, position=position, elapsed_ms=elapsed_ms, waited_ms=0)

    def undo(self, elapsed_ms: int = 0) -> "Game":
        if not self.can_undo:
            return self
        earlier = self.rewind(len(self.moves) - 1)
        return replace(
            earlier._waiting_until(self._clock(elapsed_ms)),
            assisted=self.assisted or earlier.position.opened != self.position.opened,
            lost_once=self.lost_once or self.status is Status.LOST,
        )

    def assist(self, elapsed_ms: int = 0) -> "Game":
        if self.status is not Status.PLAYING:
            return self
        return replace(self._waiting_until(self._clock(elapsed_ms)), assisted=True)

    def replay(self) -> "Game":
        """The same mines from the same opening, as practice."""
        again = Game(self.setup, self.layout, proven=self.proven, practice=True)
        again = replace(again, level=self.level, day=self.day, to_beat_ms=self.to_beat_ms)
        if self.start is None or has(self.layout.mines, self.start):
            return again
        if self.folded:
            return again.play(Action.REVEAL, self.start)
        # A game from the analysis board begins with more than its first cell opens.
        origin = Position(self.origin.opened)
        return replace(again, start=self.start, origin=origin, position=origin)

    def practice_from(self, move_count: int) -> "Game":
        """The game as it stood after that many moves, or just before its end, as practice."""
        if not self.moves:
            return self.replay()
        earlier = self.rewind(min(move_count, len(self.moves) - 1))
        return replace(earlier, practice=True, lost_once=False, spared=0, rulings=())

    def rewind(self, move_count: int) -> "Game":
        """The game, and its clock, as they stood after that many moves."""
        kept, dropped = self.moves.split(move_count)
        if not dropped:
            return self
        *_, position = self.positions(kept)
        since_ms = sum(move.delay_ms for move in dropped)
        elapsed_ms = max(0, self._last_move_ms - since_ms) if kept or self.folded else 0
        rewound = replace(self, moves=kept, position=position, elapsed_ms=elapsed_ms, waited_ms=0)
        return rewound._without_later_rulings()

    def before_the_loss(self) -> "Game":
        """As it stood before the fatal click. A game that is not lost stays as it is."""
        if self.status is not Status.LOST:
            return self
        if not self.moves:  # the first click hit a mine, as it can on a loaded board
            return Game(self.setup, self.layout)
        return self.rewind(len(self.moves) - 1)

    def fold(self, move_count: int) -> "Game":
        """Merge the oldest moves into the origin. They can no longer be undone or reviewed."""
        oldest, kept = self.moves.split(move_count)
        *_, origin = self.positions(oldest)
        folded = self.folded + len(oldest)
        rulings = tuple((number, ruling) for number, ruling in self.rulings if number >= folded)
        return replace(self, origin=origin, moves=kept, folded=folded, rulings=rulings)

    def positions(self, moves: MoveList) -> Iterator[Position]:
        """The origin, then the position after each move."""
        return accumulate(moves, lambda at, move: at.after(move, self.layout), initial=self.origin)

    def _without_later_rulings(self) -> "Game":
        end = self.folded + len(self.moves)
        kept = tuple((number, ruling) for number, ruling in self.rulings if number < end)
        undone = [ruling for _number, ruling in self.rulings[len(kept) :]]
        return replace(self, rulings=kept, spared=self.spared - undone.count(Ruling.SPARED))

    @property
    def _last_move_ms(self) -> int:
        return self.elapsed_ms - self.waited_ms

    def _waiting_until(self, elapsed_ms: int) -> "Game":
        return replace(self, elapsed_ms=elapsed_ms, waited_ms=elapsed_ms - self._last_move_ms)

    def _clock(self, elapsed_ms: int) -> int:
        """The clock runs only during play, and never backwards."""
        playing = self.status is Status.PLAYING
        return max(self.elapsed_ms, elapsed_ms) if playing else self.elapsed_ms
