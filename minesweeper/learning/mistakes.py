"""The positions in which a player went wrong or needed help, as puzzles."""

from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.learning.mixed import simplest_proof
from minesweeper.learning.puzzle import Puzzle
from minesweeper.learning.transforms import cropped
from minesweeper.logic.budget import Budget
from minesweeper.logic.hints import find_hint
from minesweeper.logic.oversights import find_oversight
from minesweeper.logic.patterns import Pattern
from minesweeper.logic.proofs import Proof
from minesweeper.logic.review import Grade, judge_moves
from minesweeper.rules.cells import cells_of, each, first, only
from minesweeper.rules.game import Game, Status

# Someone who clicks at random guesses all the time, and one game must not fill their list.
_MOST_FROM_A_GAME = 3
_JUDGING_LIMIT_S = 0.5
_RADII = range(3, 7)
_MOST_TO_FIND = 5


class Mistake(NamedTuple):
    pattern: Pattern
    puzzle: Puzzle


def mistakes_in(game: Game) -> list[Mistake]:
    """A finished game's last blunders and needless guesses, or the hint for one in progress."""
    if game.status is Status.READY:
        return []
    found = _overlooked(game) if game.over else _hinted(game)
    return [_mistake(before, cell) for before, cell in found]


def mistake_from(missed: Puzzle) -> Mistake:
    """Of a mixed puzzle, which asks for nothing in particular."""
    why = simplest_proof(missed, Budget())
    return Mistake(why.match.pattern, missed._replace(goal=why.decided))


def _hinted(game: Game) -> Iterator[tuple[Game, int]]:
    hint = find_hint(game.clues, game.position.flags, game.grid, game.last_cell)
    if isinstance(hint, Proof):
        yield game, hint.cell


def _overlooked(game: Game) -> Iterator[tuple[Game, int]]:
    grades = [judged.grade for judged in judge_moves(game, _JUDGING_LIMIT_S)]
    # The move that lost the game matters most, even if time ran out before it was judged.
    if game.status is Status.LOST and grades[-1:] == [Grade.UNKNOWN]:
        grades[-1] = Grade.NEEDLESS
    needless = [step for step, grade in enumerate(grades) if grade is Grade.NEEDLESS]
    moves = list(game.moves)
    for step in needless[-_MOST_FROM_A_GAME:]:
        before = game.rewind(step)
        if cells := [cell for cell in find_oversight(before, moves[step]) if cell is not None]:
            yield before, cells[0]


def _mistake(game: Game, cell: int) -> Mistake:
    """On the smallest part of the board that still needs the same pattern."""
    whole = Puzzle(game.layout, game.position.opened, flags=0, goal=only(cell))
    original = _posed(whole)
    for radius in _RADII:
        part = cropped(whole, cell, radius)
        # A number on the new rim may have become a zero.
        part = part._replace(opened=part.layout.flood(part.opened, part.layout.safe))
        if part.layout.mines and part.remaining & part.certain():
            smaller = _posed(part)
            if smaller.pattern is original.pattern:
                return smaller
    return original


def _posed(puzzle: Puzzle) -> Mistake:
    """The goal grows to all that is proven with it. Plain mines get flags, if the pattern stays."""
    cell = first(puzzle.goal)
    why = puzzle.explain(cell)
    pattern, decided = why.match.pattern, why.decided
    _safe, mines = puzzle.at_a_glance()
    flagged = puzzle._replace(flags=mines & ~decided)
    if flagged.explain(cell).match.pattern is pattern:
        puzzle = flagged
    if decided.bit_count() > _MOST_TO_FIND:
        return Mistake(pattern, puzzle)
    alike = (other for other in each(decided) if puzzle.explain(other).match.pattern is pattern)
    return Mistake(pattern, puzzle._replace(goal=cells_of(alike)))
