"""Mixed puzzles, by difficulty. Their goal is all that can be proven, and one cell will do."""

from collections.abc import Iterable
from itertools import islice
from random import Random

from minesweeper.learning import positions
from minesweeper.learning.drills import deal_drill
from minesweeper.learning.puzzle import Puzzle
from minesweeper.logic.budget import Budget
from minesweeper.logic.deduction import deduce
from minesweeper.logic.explanations import Explanation
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.cells import each
from minesweeper.rules.errors import InvalidInputError
from minesweeper.translations import _

DIFFICULTIES = range(1, 9)

_LARGEST_SIZE = 4
# From this many numbers that lead nowhere, there is much to search. A hex board has fewer.
_LONG_SEARCH = 7
_LONG_HEX_SEARCH = 5
_MOST_PROVABLE = 8
_MOST_NUMBERS = 6
# Nearly every game ends in a count, so those would crowd out all other long proofs.
_SHARE_WITH_COUNTS = 0.25


def deal_mixed(difficulty: int, hexagonal: bool, random: Random) -> Puzzle:
    size, is_long_search = (difficulty + 1) // 2, difficulty % 2 == 0
    may_count = random.random() < _SHARE_WITH_COUNTS
    while True:
        for puzzle in _candidates(size, hexagonal, random):
            if not _is_askable(puzzle) or _is_long_search(puzzle) != is_long_search:
                continue
            if not may_count and size > 2 and puzzle.needs_count():
                continue
            budget = Budget.untimed(positions.WORK_LIMIT)
            why = simplest_proof(puzzle, budget)
            if (
                _size(why) == size
                and why.numbers.bit_count() <= _MOST_NUMBERS
                and not budget.is_spent
            ):
                return puzzle


def deal_on(pattern: Pattern, hexagonal: bool, random: Random) -> Puzzle:
    """Of whatever difficulty that pattern comes in."""
    while True:
        drill = deal_drill(pattern, hexagonal, random)
        if _is_askable(puzzle := drill._replace(goal=drill.certain())):
            return puzzle


def difficulty_of(puzzle: Puzzle) -> int:
    """Two steps for each number in its simplest proof, of which a long search takes the second."""
    return 2 * _size(simplest_proof(puzzle, Budget())) - 1 + _is_long_search(puzzle)


def simplest_proof(puzzle: Puzzle, budget: Budget) -> Explanation:
    easiest = 0
    for inference in next(deduce(puzzle.reduced_clues.numbers, Budget.untimed()), []):
        easiest |= inference.safe | inference.mines
    if not (provable := easiest or puzzle.certain()):
        raise InvalidInputError(_("The puzzle is damaged or incomplete."))
    cells = islice(each(provable), _MOST_PROVABLE)
    return min((puzzle.explain(cell, budget) for cell in cells), key=_size)


def _size(why: Explanation) -> int:
    """The numbers in it. A count of mines is like three at least, and a trial like one more."""
    numbers = max(why.numbers.bit_count(), why.match.pattern.size)
    return min(numbers + (why.trial is not None), _LARGEST_SIZE)


def _is_askable(puzzle: Puzzle) -> bool:
    """Nobody has to flag to solve it, and no careless click is sure to."""
    has_mine_left = puzzle.layout.mines != puzzle.flags
    has_safe_cell = bool(puzzle.goal & puzzle.layout.safe)
    return has_mine_left and has_safe_cell and puzzle.goal.bit_count() <= _MOST_PROVABLE


def _is_long_search(puzzle: Puzzle) -> bool:
    numbers = puzzle.reduced_clues.numbers
    idle = sum(not number.covered & puzzle.goal for number in numbers)
    return idle >= (_LONG_HEX_SEARCH if puzzle.grid.hexagonal else _LONG_SEARCH)


def _candidates(size: int, hexagonal: bool, random: Random) -> Iterable[Puzzle]:
    """Positions that no smaller proof gets past. Each short pattern has the same chance."""
    if size > 2:
        return positions.stalls(*positions.fresh_game(hexagonal, random), random)
    fitting = [one for one in Pattern if one.size == size and one.occurs_on(hexagonal)]
    return [deal_on(Pattern.FINISHED if size == 1 else random.choice(fitting), hexagonal, random)]
