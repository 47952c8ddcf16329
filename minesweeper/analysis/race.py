"""How much of a board was cleared when. It tells of no cell, so it spoils nothing."""

from bisect import bisect_right

from minesweeper.analysis.pace import clock_readings
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.position import Position

INTERVALS = 40


def share_cleared(position: Position, layout: Layout) -> float:
    """Of the safe cells."""
    return (position.opened & layout.safe).bit_count() / layout.safe.bit_count()


def pace(finished: Game) -> list[float]:
    """The share cleared at the start, and at the end of each equal part of the game's time."""
    shares = [share_cleared(each, finished.layout) for each in finished.positions(finished.moves)]
    move_times = clock_readings(finished)[1:]
    moments = (finished.elapsed_ms * part / INTERVALS for part in range(1, INTERVALS + 1))
    return [shares[0], *(shares[bisect_right(move_times, ms)] for ms in moments)]
