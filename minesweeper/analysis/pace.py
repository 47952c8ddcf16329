"""Where the time went. *Step* n is the position after n moves, in which move n + 1 was made."""

from itertools import accumulate
from statistics import median_low
from typing import NamedTuple

from minesweeper.logic.budget import Budget
from minesweeper.logic.explanations import Explanation, spell_out
from minesweeper.logic.hints import find_hint
from minesweeper.logic.odds import find_odds
from minesweeper.logic.patterns import Pattern
from minesweeper.logic.proofs import Proof
from minesweeper.rules.game import Game
from minesweeper.rules.moves import TICK_MS

_PAUSES_SHOWN = 5
# A hand needs about this long to cross the board.
_LEAST_PAUSE_MS = 400


class Pause(NamedTuple):
    step: int
    ms: int
    simplest: Explanation | None  # of the deductions that were available
    needed_guess: bool  # If not, and there is no `simplest`, the position was too hard to tell.

    @property
    def pattern(self) -> Pattern | None:
        return self.simplest.match.pattern if self.simplest else None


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


def study_pause(game: Game, step: int, ms: int, budget: Budget) -> Pause:
    """Of deductions that are equally simple, it takes the nearest to the move before."""
    if budget.is_spent:
        return Pause(step, ms, None, needed_guess=False)
    before = game.rewind(step)
    grid, clues = game.grid, before.clues
    odds = find_odds(clues, budget)
    if odds.exact and not odds.safe:
        return Pause(step, ms, None, needed_guess=True)
    # Only the right flags are passed: a hint proves a wrong one first, however hard that is.
    hint = find_hint(clues, before.position.flags & game.layout.mines, grid, before.last_cell)
    if not isinstance(hint, Proof):
        return Pause(step, ms, None, needed_guess=False)
    return Pause(step, ms, spell_out(grid, clues, hint, False, budget), needed_guess=False)
