"""Drills: deal a game, and play it until only the chosen pattern can go on."""

from random import Random

from minesweeper.dealing.clearing import clear_by_single_numbers, unsolved_at
from minesweeper.learning import positions
from minesweeper.learning.puzzle import Puzzle
from minesweeper.logic.budget import Budget
from minesweeper.logic.deduction import deduce, settle
from minesweeper.logic.patterns import Pattern, View, match_pair
from minesweeper.rules.cells import Cells, each, only
from minesweeper.rules.layout import Layout

_MOST_TO_FIND = 6
_MOST_NUMBERS = 5


def deal_drill(pattern: Pattern, hexagonal: bool, random: Random) -> Puzzle:
    """Most games never need a rare pattern, so it may take some hundreds."""
    while True:
        layout, start = positions.fresh_game(hexagonal, random)
        if pattern.size == 1:
            puzzle = _by_one_number(pattern, layout, start, random)
        elif pattern.size == 2:
            puzzle = _by_two_numbers(pattern, layout, start, random)
        else:
            puzzle = _by_more(pattern, layout, start, random)
        if puzzle and 0 < puzzle.remaining.bit_count() <= _MOST_TO_FIND:
            return puzzle


def _by_one_number(pattern: Pattern, layout: Layout, start: int, random: Random) -> Puzzle | None:
    wanted = layout.mines if pattern is Pattern.FULL else layout.safe
    found = [puzzle for puzzle in positions.by_one_number(layout, start) if puzzle.goal & wanted]
    return random.choice(found) if found else None


def _by_two_numbers(pattern: Pattern, layout: Layout, start: int, random: Random) -> Puzzle | None:
    """The player uses every other pair first."""
    grid = layout.grid
    unsolved = unsolved_at(grid, layout.mines, start)
    while (unsolved := clear_by_single_numbers(grid, layout.mines, unsolved)).safe:
        puzzle = positions.as_puzzle(layout, unsolved)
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
        unsolved = positions.without(unsolved, others or positions.lucky_guess(puzzle, random))
    return None


def _by_more(pattern: Pattern, layout: Layout, start: int, random: Random) -> Puzzle | None:
    """The player uses all single numbers and pairs first."""
    for puzzle in positions.stalls(layout, start, random):
        if not 0 < puzzle.goal.bit_count() <= _MOST_TO_FIND:
            continue
        if puzzle.needs_count() == (pattern is Pattern.COUNT) and (
            goal := _needing(pattern, puzzle)
        ):
            return puzzle._replace(goal=goal)
    return None


def _needing(pattern: Pattern, puzzle: Puzzle) -> Cells:
    """Those that the pattern proves in one short argument, unless a simpler one proves any."""
    goal, budget = 0, Budget.untimed(positions.WORK_LIMIT)
    for cell in each(puzzle.goal):
        why = puzzle.explain(cell, budget)
        # A proof that was cut short may have the wrong name.
        if budget.is_spent or why.match.pattern.rank < pattern.rank:
            return 0
        is_direct = len(why.inferences) == 1 and not why.trial
        if why.match.pattern is pattern and is_direct and why.numbers.bit_count() <= _MOST_NUMBERS:
            goal |= only(cell)
    return goal
