"""Drills: deal a game, and play it until only the chosen pattern can go on."""

from collections.abc import Iterator
from math import inf
from random import Random
from time import monotonic

from minesweeper.dealing.clearing import Unsolved, clear, clear_by_single_numbers, unsolved_at
from minesweeper.dealing.deal import deal
from minesweeper.dealing.scatter import pick
from minesweeper.learning.puzzle import Puzzle
from minesweeper.learning.reserve import RESERVE
from minesweeper.learning.transforms import other_orientations
from minesweeper.logic.budget import Budget
from minesweeper.logic.deduction import deduce, settle
from minesweeper.logic.odds import find_odds
from minesweeper.logic.patterns import Pattern, View, match_pair
from minesweeper.logic.proofs import Argument, Proof, prove_one
from minesweeper.rules.cells import Cells, each, only
from minesweeper.rules.grid import shared_grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Setup

SEARCH_LIMIT_S = 0.12

# A board that fits a phone, with Expert's share of mines.
_SIDE = 9
_MINES = 17
_MOST_TO_FIND = 6
_MOST_NUMBERS = 5


def deal_drill(
    pattern: Pattern, hexagonal: bool, random: Random, limit_s: float = SEARCH_LIMIT_S
) -> Puzzle:
    """From a fresh game, or from the reserve if none comes to a rare pattern in time."""
    reserve = RESERVE.get((pattern, hexagonal), [])
    deadline = monotonic() + (limit_s if reserve else inf)
    puzzle = None
    while not puzzle:
        if (left_s := deadline - monotonic()) > 0:
            puzzle = drill_in_game(pattern, hexagonal, random.getrandbits(64), left_s)
        else:
            puzzle = drill_in_game(pattern, hexagonal, random.choice(reserve))
    return random.choice([puzzle, *other_orientations(puzzle)])


def drill_in_game(
    pattern: Pattern, hexagonal: bool, seed: int, limit_s: float = inf
) -> Puzzle | None:
    """None if the game with this seed never needs that pattern, or if its proofs take too long.

    Only proofs of more than two numbers can be slow, so only they watch `limit_s`.
    """
    random = Random(seed)
    setup = Setup(shared_grid(_SIDE, _SIDE, hexagonal), _MINES)
    start = random.randrange(setup.grid.size)
    layout = deal(setup, start, random).layout
    if pattern in (Pattern.FULL, Pattern.FINISHED):
        found = list(_by_one_number(pattern, layout, start))
        puzzle = random.choice(found) if found else None
    elif pattern.rank <= Pattern.PAIR.rank:
        puzzle = _by_two_numbers(pattern, layout, start, random)
    else:
        puzzle = _by_more(pattern, layout, start, random, Budget(limit_s))
    return puzzle if puzzle and 0 < puzzle.remaining.bit_count() <= _MOST_TO_FIND else None


def _by_one_number(pattern: Pattern, layout: Layout, start: int) -> Iterator[Puzzle]:
    """In rounds, the player flags what full numbers show, and opens what finished ones do."""
    puzzle = Puzzle(layout, layout.flood(only(start), layout.grid.cells), flags=0, goal=0)
    while True:
        safe, mines = puzzle.at_a_glance()
        if not (safe or mines):
            return
        if pattern is Pattern.FULL and not safe:
            yield puzzle._replace(goal=mines)
        if pattern is Pattern.FINISHED and not mines:
            yield puzzle._replace(goal=safe)
        if mines:
            puzzle = puzzle._replace(flags=puzzle.flags | mines)
        else:
            puzzle = puzzle._replace(opened=puzzle.opened | layout.flood(safe, layout.safe))


def _by_two_numbers(pattern: Pattern, layout: Layout, start: int, random: Random) -> Puzzle | None:
    """The player uses every other pair first."""
    grid = layout.grid
    unsolved = unsolved_at(grid, layout.mines, start)
    while (unsolved := clear_by_single_numbers(grid, layout.mines, unsolved)).safe:
        puzzle = _as_puzzle(layout, unsolved)
        view = View.of(grid, puzzle.clues, 0, puzzle.flags)
        by_cell = {number.cell: number for number in view.numbers}
        others = members = safe = mines = 0
        for inference in next(deduce(view.numbers, Budget()), []):
            one, other = (by_cell[cell] for cell in each(inference.keys))
            match = match_pair(one, other, view)
            if match.pattern is pattern:
                members, safe, mines = (
                    members | match.numbers,
                    safe | inference.safe,
                    mines | inference.mines,
                )
            else:
                others |= inference.safe | inference.mines
        if members and not others:
            # The middle cell of a 1-2-1, say, belongs to the pattern although no pair decides it.
            rest = settle(by_cell[cell].without(safe, mines) for cell in each(members))
            return puzzle._replace(goal=safe | mines | rest.safe | rest.mines)
        # On hex, most pairs appear only once a guess has pushed into the covered cells.
        if not (others or grid.hexagonal):
            break
        unsolved = _without(unsolved, others or _lucky_guess(puzzle, random))
    return None


def _by_more(
    pattern: Pattern, layout: Layout, start: int, random: Random, budget: Budget
) -> Puzzle | None:
    """The player uses all single numbers and pairs first."""
    unsolved = unsolved_at(layout.grid, layout.mines, start)
    while (unsolved := clear(layout.grid, layout.mines, unsolved)).safe:
        puzzle = _as_puzzle(layout, unsolved)
        clues = puzzle.reduced_clues
        odds = find_odds(clues, budget)
        sides = (clues, odds.safe), (clues.inverted(), odds.mines)
        proofs = [prove_one(side, cells, budget) for side, cells in sides if cells]
        certain = odds.safe | odds.mines
        goal = _needing(pattern, puzzle, certain, budget) if _is_promising(pattern, proofs) else 0
        if budget.is_spent:  # a proof that was cut short may have the wrong name
            return None
        if goal:
            return puzzle._replace(goal=goal)
        unsolved = _without(unsolved, certain or _lucky_guess(puzzle, random))
    return None


def _is_promising(pattern: Pattern, proofs: list[Proof]) -> bool:
    """Spelling out every proof of every position would take most of the time."""
    counts = all(proof.argument is Argument.MINE_COUNT for proof in proofs)
    is_short = any(proof.numbers.bit_count() <= _MOST_NUMBERS for proof in proofs)
    return is_short and counts == (pattern is Pattern.COUNT)


def _needing(pattern: Pattern, puzzle: Puzzle, certain: Cells, budget: Budget) -> Cells:
    """Those that the pattern proves in one short argument, unless a simpler one proves any."""
    if certain.bit_count() > _MOST_TO_FIND:
        return 0
    goal = 0
    for cell in each(certain):
        why = puzzle.explain(cell, budget)
        if why.match.pattern.rank < pattern.rank:
            return 0
        is_direct = len(why.inferences) == 1 and not why.trial
        if why.match.pattern is pattern and is_direct and why.numbers.bit_count() <= _MOST_NUMBERS:
            goal |= only(cell)
    return goal


def _lucky_guess(puzzle: Puzzle, random: Random) -> Cells:
    safe = puzzle.layout.safe & ~puzzle.opened
    return only(pick(safe & puzzle.grid.reach(puzzle.opened) or safe, random))


def _as_puzzle(layout: Layout, unsolved: Unsolved) -> Puzzle:
    return Puzzle(layout, layout.safe ^ unsolved.safe, layout.mines ^ unsolved.mines, goal=0)


def _without(unsolved: Unsolved, solved: Cells) -> Unsolved:
    return Unsolved(unsolved.safe & ~solved, unsolved.mines & ~solved)
