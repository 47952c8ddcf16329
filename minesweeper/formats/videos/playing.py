"""Playing a video's clicks on its layout, which makes it a recording like our own."""

from bisect import bisect_right
from hashlib import sha256
from typing import NamedTuple

from minesweeper.formats.recording import (
    LONGEST_NAME,
    MOST_MOVES_KEPT,
    IdleClick,
    Recording,
    Trail,
)
from minesweeper.formats.videos.clicks import Click, Kind, clicks_in
from minesweeper.formats.videos.video import Event, Video
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.moves import MOVE_BYTES, Action, Move, MoveList, to_tick
from minesweeper.rules.position import Position
from minesweeper.rules.setup import Setup
from minesweeper.translations import _

# With the moves, these fit in one post. Further idle clicks are counted, but have no place.
_MOST_IDLE_CLICKS_KEPT = 800
_MOST_TRAIL_PLACES = 4000
_LEAST_TRAIL_INTERVAL_MS = 20
_MOST_CLICKS = 3 * MOST_MOVES_KEPT
_LONGEST_MS = 100 * 3600 * 1000


def recording_of(video: Video) -> Recording:
    if video.cell_px < 1:
        raise ValueError
    play = _Play(video)
    for number, click in enumerate(clicks_in(video.events)):
        if number > _MOST_CLICKS:
            raise _too_many_clicks()
        play.click(click)
        if play.is_over:
            break
    game = play.game()
    if _words_needed(game) > MOST_MOVES_KEPT:
        raise _too_many_clicks()
    idle_clicks = play.idle_clicks[:_MOST_IDLE_CLICKS_KEPT]
    return Recording(
        game,
        tuple(sorted(IdleClick(min(ms, game.elapsed_ms), cell) for ms, cell in idle_clicks)),
        len(play.clicks),
        id=sha256(hex(game.layout.mines).encode() + game.moves.packed).digest()[:8],
        player=" ".join(video.player.split())[:LONGEST_NAME],
        trail=_trail(video, play.start_ms, game.elapsed_ms),
    )


def _words_needed(game: Game) -> int:
    """A move is one word in the notes. So is a long wait, and each click of an early mark."""
    marks = game.origin.flags.bit_count() + 2 * game.origin.questions.bit_count()
    return len(game.moves.packed) // MOVE_BYTES + marks


def _too_many_clicks() -> InvalidInputError:
    return InvalidInputError(_("That game has too many clicks to be reviewed."))


class _Counted(NamedTuple):
    kind: Kind
    ms: int
    cell: int | None  # None beside the board
    has_effect: bool

    @property
    def is_idle_right(self) -> bool:
        return self.kind is Kind.RIGHT and not self.has_effect


class _Play:
    """Unlike ours, these games allow any number of flags, and the first opening spares them."""

    def __init__(self, video: Video) -> None:
        self._video = video
        self._layout = video.layout
        self._start: int | None = None
        self._origin = self._position = Position()
        self._clicks_before_start = 0
        self.start_ms = 0  # on the video's clock. All other times count from it.
        self._now_ms = 0
        self.moves: list[tuple[Action, int, int]] = []  # with the cell and the time
        self.clicks: list[_Counted] = []

    @property
    def is_over(self) -> bool:
        opened = self._position.opened
        return bool(opened & self._layout.mines) or opened == self._layout.safe

    def click(self, click: Click) -> None:
        cell = self._cell_under(click.event)
        if self._start is not None:
            self._now_ms = max(self._now_ms, click.event.ms - self.start_ms)
        has_effect = cell is not None and self._move(self._action(click.kind), cell, click.event)
        self._count(click, _Counted(click.kind, self._now_ms, cell, has_effect))

    @property
    def idle_clicks(self) -> list[IdleClick]:
        """Those on the board, once the clock runs."""
        return [
            IdleClick(ms, cell)
            for _kind, ms, cell, has_effect in self.clicks[self._clicks_before_start :]
            if cell is not None and not has_effect
        ]

    def _count(self, click: Click, counted: _Counted) -> None:
        # A right click that marked nothing has turned out to be the first half of this chord.
        if click.follows_right and self.clicks and self.clicks[-1].is_idle_right:
            self.clicks.pop()
        # Beside the board a single click is wasted, and a double click is no click at all.
        if counted.cell is not None or click.kind is not Kind.DOUBLE:
            self.clicks.append(counted)
        if not any(self._position):  # Until a cell is open or marked, nothing counts.
            self.clicks.clear()

    def game(self) -> Game:
        if self._start is None:
            raise InvalidInputError(_("That recording ends before any cell is opened."))
        time_ms = self._video.time_ms
        if time_ms is None:
            time_ms = self._now_ms if self.is_over else self._video.events[-1].ms - self.start_ms
        if not 0 <= time_ms <= _LONGEST_MS:
            raise ValueError
        moves, last_ms = MoveList(), 0
        for action, cell, ms in self.moves:
            ms = min(ms, time_ms)
            moves = moves.then(Move(action, cell, to_tick(ms) - to_tick(last_ms)))
            last_ms = ms
        return Game(
            Setup(self._layout.grid, self._layout.mines.bit_count()),
            self._layout,
            self._start,
            self._origin,
            moves,
            self._position,
            elapsed_ms=time_ms,
            waited_ms=time_ms - last_ms,
        )

    def _move(self, action: Action, cell: int, event: Event) -> bool:
        before = self._position
        self._position = before.after(Move(action, cell), self._layout)
        if self._position == before:
            return False
        if self._start is not None:
            self.moves.append((action, cell, self._now_ms))
        elif self._position.opened:
            self._start, self._origin, self.start_ms = cell, self._position, event.ms
            self._clicks_before_start = len(self.clicks)
        return True

    def _action(self, kind: Kind) -> Action:
        if kind is Kind.RIGHT:
            return Action.CYCLE if self._video.has_question_marks else Action.FLAG
        return Action.REVEAL if kind is Kind.LEFT else Action.CHORD

    def _cell_under(self, event: Event) -> int | None:
        grid, cell_px = self._layout.grid, self._video.cell_px
        row, column = event.y // cell_px, event.x // cell_px
        is_inside = 0 <= row < grid.height and 0 <= column < grid.width
        return row * grid.width + column if is_inside else None


def _trail(video: Video, start_ms: int, time_ms: int) -> Trail:
    """While the pointer is off the board, it stays where it left."""
    grid = video.layout.grid
    width, height = grid.width * video.cell_px, grid.height * video.cell_px
    inside = [event for event in video.events if 0 <= event.x < width and 0 <= event.y < height]
    times = [event.ms - start_ms for event in inside]
    interval_ms = max(_LEAST_TRAIL_INTERVAL_MS, time_ms // _MOST_TRAIL_PLACES + 1)
    places = []
    for ms in range(0, time_ms + interval_ms, interval_ms):
        event = inside[max(bisect_right(times, ms) - 1, 0)]
        places += [256 * event.x // width, 256 * event.y // height]
    return Trail(interval_ms, bytes(places))
