"""A proof as inferences that a person can follow, under the name of its hardest pattern."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.deduction import at_a_glance
from minesweeper.logic.limits import WHOLE_BOARD, Limit, alone, find_limit, widened
from minesweeper.logic.patterns import Match, Pattern, View, match_inference
from minesweeper.logic.proofs import Argument, Proof, prove_one
from minesweeper.rules.cells import Cells, cells_of, each, first, has, only
from minesweeper.rules.clues import Clues, Number, covered_by
from minesweeper.rules.grid import Grid

# Longer chains are slow to find, and a trial is easier to follow.
_LONGEST_CHAIN = 5
_WORK_LIMIT = 50_000


class Trial(NamedTuple):
    """Suppose that the cell is what it is not. `inferences` follow, and `clash` cannot be met."""

    inferences: tuple[Limit, ...] = ()
    clash: Number | None = None  # None if only trying every layout shows it


class Explanation(NamedTuple):
    cell: int
    is_mine: bool
    numbers: Cells  # all that it uses
    inferences: tuple[Limit, ...]  # each decides some cells
    trial: Trial | None  # the way on, where the inferences do not reach the cell
    match: Match

    @property
    def decided(self) -> Cells:
        """The cell, and those that its last inference decides with it."""
        return only(self.cell) if self.trial else self.inferences[-1].decided


def explain(
    grid: Grid, clues: Clues, cell: int, is_mine: bool, budget: Budget, given: Cells = 0
) -> Explanation:
    """Why `cell` must be a mine, or must be safe. The mines that are `given` need no proof."""
    rest = clues.without(0, given)
    # Where mines and safe cells change places, a proof that a cell is safe shows it to be a mine.
    proof = prove_one(rest.inverted() if is_mine else rest, only(cell), budget)
    return spell_out(grid, clues, proof, is_mine, budget, given)


def spell_out(
    grid: Grid, clues: Clues, proof: Proof, is_mine: bool, budget: Budget, given: Cells = 0
) -> Explanation:
    """The inferences that lead from the proof's numbers to its cell, or else a `Trial`."""
    may_count = proof.argument is Argument.MINE_COUNT
    used = tuple(number for number in clues.numbers if has(proof.numbers, number.cell))
    rest = clues._replace(numbers=used).without(0, given)
    goal = only(proof.cell)
    inferences, rest = _reason(
        rest, proof.cell, may_count, budget, lambda now: not now.covered & goal
    )
    if not rest.covered & goal:
        inferences = _needed(inferences, clues, goal)
        hardest = max(
            _matches(inferences, grid, clues, given), key=lambda match: match.pattern.rank
        )
        return Explanation(proof.cell, is_mine, proof.numbers, inferences, None, hardest)

    supposed = rest.without(goal, 0) if is_mine else rest.without(0, goal)
    following, end = _reason(supposed, proof.cell, may_count, budget, _clash)
    trial = Trial()
    if clash := _clash(end):
        trial = Trial(_needed(following, clues, _around(clash, clues)), clash)
    match = Match(Pattern.COUNT if may_count else Pattern.CHAIN, proof.numbers)
    return Explanation(proof.cell, is_mine, proof.numbers, inferences, trial, match)


def _reason(
    clues: Clues, goal: int, may_count: bool, budget: Budget, is_done: Callable[[Clues], object]
) -> tuple[tuple[Limit, ...], Clues]:
    """The simplest inference each time, while there is one, and the clues that are left."""
    inferences = []
    budget = budget.portion(_WORK_LIMIT)
    with suppress(TooHardError):
        while not is_done(clues) and (inference := _next_inference(clues, goal, may_count, budget)):
            inferences.append(inference)
            clues = clues.without(inference.safe, inference.mined)
    return tuple(inferences), clues


def _next_inference(clues: Clues, goal: int, may_count: bool, budget: Budget) -> Limit | None:
    def simplicity(inference: Limit) -> tuple[int, bool, bool]:
        return inference.numbers.bit_count(), not has(inference.cells, goal), inference.is_most

    numbers = clues.numbers
    whole = _whole_board(clues)
    frontier = covered_by(numbers)
    # The cells that touch no number are all alike, so one of them stands for the rest.
    inland = clues.covered & ~frontier
    sample = frontier | (only(first(inland)) if inland else 0)
    for depth in range(_LONGEST_CHAIN):
        searches = [[(number, number.covered) for number in numbers]]
        if may_count:
            searches += [[(whole, only(goal) & clues.covered)], [(whole, sample)]]
        for search in searches:
            if found := list(_decisive(search, numbers, depth, budget)):
                return min(found, key=simplicity)
    return None


def _decisive(
    search: list[tuple[Number, Cells]], numbers: Sequence[Number], depth: int, budget: Budget
) -> Iterator[Limit]:
    """The limits by which each of these numbers decides any of the cells given with it."""
    for number, cells in search:
        budget.spend(cells.bit_count())
        others = [other for other in numbers if other is not number]
        for cell in each(cells):
            for is_most in True, False:
                limit = find_limit(alone(number, only(cell), is_most), others, depth, budget)
                if limit.decided:
                    yield widened(limit)


def _clash(clues: Clues) -> Number | None:
    """A number that has too many mines, or too few cells left for them."""
    for number in *clues.numbers, _whole_board(clues):
        if not 0 <= number.mines <= number.covered.bit_count():
            return number
    return None


def _whole_board(clues: Clues) -> Number:
    return Number(WHOLE_BOARD, clues.covered, clues.mine_count)


def _around(number: Number, clues: Clues) -> Cells:
    """The cells that it had before any was decided."""
    return next((old.covered for old in clues.numbers if old.cell == number.cell), clues.covered)


def _needed(inferences: Sequence[Limit], clues: Clues, wanted: Cells) -> tuple[Limit, ...]:
    """Those that decide a cell that is `wanted`, or one that such an inference relies on."""
    kept = []
    for inference in reversed(inferences):
        if inference.decided & wanted:
            kept.append(inference)
            for link in inference.links():
                wanted |= _around(link.number, clues)
    return tuple(reversed(kept))


def _matches(
    inferences: Sequence[Limit], grid: Grid, clues: Clues, given: Cells
) -> Iterator[Match]:
    # A player sees a 3 beside a plain mine as a 2, even where the proof can do without that mine.
    # But if such mines would settle one of the inference's numbers, they are not taken off for it.
    _safe, plain = at_a_glance(clues.numbers)
    safe, mines = 0, given
    for inference in inferences:
        view = View.of(grid, clues, safe, mines | plain)
        undecided = [n.cell for n in view.numbers if 0 < n.mines < n.covered.bit_count()]
        if inference.numbers & ~cells_of(undecided):
            view = View.of(grid, clues, safe, mines)
        yield match_inference(inference, view)
        safe, mines = safe | inference.safe, mines | inference.mined
