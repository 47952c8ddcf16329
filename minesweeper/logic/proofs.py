"""Why a cell is safe: the simplest argument, with no number in it that is not needed."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.counting import Sweep, groups
from minesweeper.logic.deduction import Inference, deduce, settle
from minesweeper.rules.cells import Cells, cells_of, each, first, has, only
from minesweeper.rules.clues import Clues, Number, covered_by


class Argument(Enum):
    ONE_NUMBER = auto()
    TWO_NUMBERS = auto()
    MINE_COUNT = auto()
    LONGER = auto()


class Proof(NamedTuple):
    cell: int
    argument: Argument
    numbers: Cells  # these alone prove it, with the mine count where that is the argument
    keys: tuple[Number, ...]  # the one or two of the last inference, the cell's neighbour last
    mines: Cells  # that the argument relies on


def prove_one(clues: Clues, safe: Cells, budget: Budget) -> Proof:
    """The simplest proof for any of the cells `safe`, which must all be provably safe."""
    try:
        return _simplest(clues, safe, budget)
    except TooHardError:
        # There is no time to find which numbers matter, but all of them together do prove it.
        everything = cells_of(number.cell for number in clues.numbers)
        return Proof(first(safe), Argument.MINE_COUNT, everything, (), 0)


def _simplest(clues: Clues, safe: Cells, budget: Budget) -> Proof:
    inferences = _inferences_towards(safe, clues.numbers, budget)
    if inferences and inferences[-1].safe & safe:
        return _trimmed(
            first(inferences[-1].safe & safe), _among(clues, inferences[-1].support), budget
        )

    # Leave out the numbers that only repeat what others have shown.
    useful = cells_of(number.cell for number in settle(clues.numbers).undecided)
    known = 0
    for inference in inferences:
        if (inference.safe | inference.mines) & ~known:
            known |= inference.safe | inference.mines
            useful |= inference.support
    numbers = _among(clues, useful)

    # Widen a ring of numbers around each cell, so that the most local argument comes first.
    rings = {cell: only(cell) for cell in each(safe)}
    while rings:
        for cell, area in list(rings.items()):
            near = [number for number in numbers if number.covered & area]
            rings[cell] = area | covered_by(near)
            if rings[cell] == area:
                del rings[cell]
            elif proves(near, cell, budget):
                return _trimmed(cell, near, budget)
    return _trimmed(first(safe), numbers, budget, with_count=clues)


def _inferences_towards(cells: Cells, numbers: Sequence[Number], budget: Budget) -> list[Inference]:
    """Inferences in order, ending with the first that shows one of `cells` safe, if any does."""
    inferences = []
    for batch in deduce(numbers, budget):
        for inference in batch:
            inferences.append(inference)
            if inference.safe & cells:
                return inferences
    return inferences


def _trimmed(
    cell: int, numbers: list[Number], budget: Budget, with_count: Clues | None = None
) -> Proof:
    """Drop each number that the proof can do without. `with_count` is as for `proves`."""
    # A proof that there is no time to shorten is still a proof.
    with suppress(TooHardError):
        for number in sorted(numbers, key=lambda number: (has(number.covered, cell), number.mines)):
            others = [other for other in numbers if other is not number]
            if proves(others, cell, budget, with_count):
                numbers = others
    used = cells_of(number.cell for number in numbers)
    if not with_count:
        with suppress(TooHardError):
            inferences = _inferences_towards(only(cell), numbers, budget)
            if proof := _short_proof(cell, numbers, inferences):
                return proof
    argument = Argument.MINE_COUNT if with_count else Argument.LONGER
    return Proof(cell, argument, used, (), settle(numbers).mines)


def _short_proof(cell: int, numbers: list[Number], inferences: list[Inference]) -> Proof | None:
    """The proof, if it is one last inference from nothing but known mines."""
    if not inferences or not has(inferences[-1].safe, cell):
        return None
    last = inferences[-1]
    safe = 0
    mines = 0
    for inference in inferences[:-1]:
        if inference.support & ~last.support == 0 and inference.keys != last.keys:
            safe, mines = safe | inference.safe, mines | inference.mines
    keys = [number for number in numbers if has(last.keys, number.cell)]
    keys.sort(key=lambda number: has(number.covered, cell))
    if safe & covered_by(keys) & ~last.safe:
        return None
    argument = Argument.ONE_NUMBER if len(keys) == 1 else Argument.TWO_NUMBERS
    used = cells_of(number.cell for number in numbers)
    return Proof(cell, argument, used, tuple(keys), mines & covered_by(keys))


def proves(
    numbers: list[Number], cell: int, budget: Budget, with_count: Clues | None = None
) -> bool:
    """Whether no layout fits these numbers and has a mine on `cell`.

    Given the board's clues as `with_count`, a layout must fit their count of mines too.
    """
    budget.spend(1)
    supposed = [Number(cell, only(cell), 1), *numbers]
    _, mines, undecided = settle(supposed)
    if any(not 0 < number.mines < number.covered.bit_count() for number in undecided):
        return True
    totals = {mines.bit_count()}
    for group in groups(undecided):
        ways = Sweep(group, budget).ways
        totals = {total + more for total in totals for more in ways}
    if not with_count:
        return not totals
    inland = (with_count.covered & ~covered_by(supposed)).bit_count()
    return not any(0 <= with_count.mine_count - total <= inland for total in totals)


def _among(clues: Clues, cells: Cells) -> list[Number]:
    return [number for number in clues.numbers if has(cells, number.cell)]
