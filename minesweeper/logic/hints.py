"""The hint for a position. It is given the clues and the flags, so it cannot peek."""

from contextlib import suppress
from typing import NamedTuple, TypeAlias

from minesweeper.logic.budget import STEP_LIMIT, TIME_LIMIT_S, Budget, TooHardError
from minesweeper.logic.deduction import deduce
from minesweeper.logic.guessing import BestGuess, best_guess
from minesweeper.logic.odds import find_odds
from minesweeper.logic.proofs import Proof, prove_one
from minesweeper.rules.cells import Cells, has
from minesweeper.rules.clues import Clues
from minesweeper.rules.grid import Grid


class Guess(NamedTuple):
    cell: int
    chance: float


# None admits that the position was too hard.
Hint: TypeAlias = Proof | Guess | BestGuess | None


def find_hint(clues: Clues, flags: Cells, grid: Grid | None = None) -> Hint:
    """A flag that is provably wrong, or a cell that is provably safe, or a guess.

    The `BestGuess` depends on which covered cells touch. Without the grid, it is the safest cell.
    """
    # Counting gets most of the time, and leaves enough for simple reasoning if it fails.
    whole = Budget(steps=2 * STEP_LIMIT)
    odds = find_odds(clues, Budget(seconds=0.6 * TIME_LIMIT_S))
    safe = odds.safe
    with suppress(TooHardError):
        if not odds.exact:
            for steps in deduce(clues.numbers, whole):
                for step in steps:
                    safe |= step.safe
    if safe:
        return prove_one(clues, safe & flags or safe, whole)
    if not odds.exact:
        return None
    if grid:
        return best_guess(grid, clues, odds, flags, whole)
    cell = min(odds.chances, key=lambda cell: (odds.chances[cell], has(flags, cell), cell))
    return Guess(cell, odds.chances[cell])
