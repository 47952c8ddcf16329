"""Where the time went. *Step* n is the position after n moves, in which move n + 1 was made."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from statistics import median_low
from typing import NamedTuple

from minesweeper.analysis.reasons import Reasoning, Sight
from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.rules.game import Game
from minesweeper.rules.moves import TICK_MS

_PAUSES_SHOWN = 5
# A hand needs about this long to cross the board.
_LEAST_PAUSE_MS = 400


class Pause(NamedTuple):
    step: int
    ms: int
    reason: Reasoning  # of the move that ended it


def clock_readings(game: Game) -> list[int]:
    """The time at each step."""
    delays = [move.delay_ms for move in game.moves]
    start_ms = game.elapsed_ms - game.waited_ms - sum(delays) if game.folded else 0
    readings = list(accumulate(delays, initial=max(start_ms, 0)))
    # Delays are rounded to ticks, but the clock must stop at the time that the result shows.
    if abs(readings[-1] - game.elapsed_ms) < TICK_MS:
        return [min(ms, game.elapsed_ms) for ms in readings[:-1]] + [game.elapsed_ms]
    return readings


def progress(game: Game) -> list[int]:
    """The 3BV that is solved at each step. It is `Layout.three_bv`, without a flood for each."""
    layout = game.layout
    lone_numbers = layout.lone_numbers
    patches = [opening & layout.zeros for opening in layout.openings()]
    solved = []
    for opened, _flags, _questions in game.positions(game.moves):
        openings = sum(opened & patch == patch for patch in patches)
        solved.append(openings + (opened & lone_numbers).bit_count())
    return solved


def usual_delay_ms(game: Game) -> int:
    """What a click costs this player. One that places several flags gives the rest no delay."""
    return median_low([move.delay_ms for move in game.moves if move.delay_ms] or [0])


def longest_delays(game: Game) -> dict[int, int]:
    """The ms of each pause by its step, the longest first."""
    delays = sorted(enumerate(move.delay_ms for move in game.moves), key=lambda pair: -pair[1])
    return {step: ms for step, ms in delays[:_PAUSES_SHOWN] if ms >= _LEAST_PAUSE_MS}


def pauses(game: Game) -> Iterator[Pause]:
    """The longest first. One whose move is too tangled to name is left out."""
    moves, budget = list(game.moves), Budget()
    for step, ms in longest_delays(game).items():
        with suppress(TooHardError):
            yield Pause(step, ms, Sight.proven(game.rewind(step)).read(moves[step], budget).reason)
