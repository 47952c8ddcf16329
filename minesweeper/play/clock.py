"""The server's clock, which times a game only when no page does."""

from time import time

from minesweeper.formats.saved_game import MAX_COUNTER, SavedGame
from minesweeper.rules.game import Game, Status


def elapsed_ms(saved: SavedGame) -> int:
    if _is_running(saved):
        return capped(max(saved.game.elapsed_ms, _now_ms() - saved.started_ms))
    return saved.game.elapsed_ms


def capped(ms: int) -> int:
    """A clock stops at the longest time that a saved game holds, which is almost 50 days."""
    return min(ms, MAX_COUNTER)


def started_ms(game: Game, before: SavedGame | None = None) -> int:
    """The moment at which this game's clock read zero."""
    return before.started_ms if before and _is_running(before) else _now_ms() - game.elapsed_ms


def _is_running(saved: SavedGame) -> bool:
    return bool(saved.started_ms) and saved.game.status is Status.PLAYING


def _now_ms() -> int:
    return int(time() * 1000)
