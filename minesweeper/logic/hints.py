"""The hint for a position. It is given the clues and the flags, so it cannot peek."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from minesweeper.logic.budget import TIME_LIMIT_S, WORK_LIMIT, Budget, TooHardError
from minesweeper.logic.deduction import deduce
from minesweeper.logic.guessing import BestGuess, best_guess
from minesweeper.logic.odds import Odds, find_odds
from minesweeper.logic.proofs import Proof, prove_one
from minesweeper.rules.cells import Cells, cells_of, each, has, only
from minesweeper.rules.clues import Clues
from minesweeper.rules.grid import Grid

# Nearer cells that are tried against a long proof. Each needs a search of its own.
_MOST_RIVALS = 8


class Guess(NamedTuple):
    cell: int
    chance: float


# None admits that the position was too hard.
Hint: TypeAlias = Proof | Guess | BestGuess | None


def find_hint(
    clues: Clues, flags: Cells, grid: Grid | None = None, near: int | None = None
) -> Hint:
    """A flag that is provably wrong, or a cell that is provably safe, or a guess.

    The `BestGuess` depends on which covered cells touch. Without the grid, it is the safest cell.
    With the grid, the proof is the closest to `near` of those that are simplest.
    """
    # Counting gets most of the time, and leaves enough for simple reasoning if it fails.
    budget = Budget(work=2 * WORK_LIMIT)
    odds = find_odds(clues, Budget(seconds=0.6 * TIME_LIMIT_S))
    safe, _mines = provable(clues, odds, budget)
    safe = safe & flags or safe
    if safe and grid and near is not None:
        return _nearest_proof(clues, flags, list(grid.by_distance(safe, near)), budget)
    if safe:
        return prove_one(clues, safe, budget)
    if not odds.exact:
        return None
    if grid:
        return best_guess(grid, clues, odds, flags, budget)
    cell = min(odds.chances, key=lambda cell: (odds.chances[cell], has(flags, cell), cell))
    return Guess(cell, odds.chances[cell])


def find_provable(clues: Clues) -> tuple[Cells, Cells]:
    """Like `provable`, for a caller that has no odds yet."""
    return provable(clues, find_odds(clues, Budget()), Budget())


def provable(clues: Clues, odds: Odds, budget: Budget) -> tuple[Cells, Cells]:
    """The safe cells and the mines. Where counting was given up, pairs may still find some."""
    safe, mines = odds.safe, odds.mines
    with suppress(TooHardError):
        if not odds.exact:
            for inferences in deduce(clues.numbers, budget):
                for inference in inferences:
                    safe, mines = safe | inference.safe, mines | inference.mines
    return safe, mines


def _nearest_proof(clues: Clues, flags: Cells, by_distance: list[int], budget: Budget) -> Proof:
    safe = cells_of(by_distance)
    with suppress(TooHardError):
        if simplest := _simplest_cells(clues, flags, safe, budget):
            nearest = next(cell for cell in by_distance if has(simplest, cell))
            return prove_one(clues, only(nearest), budget)
    best = prove_one(clues, safe, budget)
    for cell in by_distance[: min(by_distance.index(best.cell), _MOST_RIVALS)]:
        rival = prove_one(clues, only(cell), budget)
        if (
            rival.argument is best.argument
            and rival.numbers.bit_count() <= best.numbers.bit_count()
        ):
            return rival
    return best


def _simplest_cells(clues: Clues, flags: Cells, safe: Cells, budget: Budget) -> Cells:
    """Those that single numbers and pairs reach first, from the fewest mines not yet flagged."""
    around = {number.cell: number.covered for number in clues.numbers}
    unflagged = 0
    for inferences in deduce(clues.numbers, budget):
        by_effort: dict[int, Cells] = defaultdict(int)
        for inference in inferences:
            if inference.safe & safe:
                effort = sum((around[key] & unflagged).bit_count() for key in each(inference.keys))
                by_effort[effort] |= inference.safe & safe
        if by_effort:
            return by_effort[min(by_effort)]
        for inference in inferences:
            unflagged |= inference.mines & ~flags
    return 0
