"""The reasoning that a move took: the simplest proof of its own cell, from what could be seen."""

from enum import Enum
from itertools import islice
from typing import NamedTuple, TypeAlias

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.deduction import deduce, settle
from minesweeper.logic.explanations import Explanation, explain
from minesweeper.logic.hints import find_provable
from minesweeper.logic.odds import find_odds
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.cells import Cells, first, has, only
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Move
from minesweeper.rules.position import Position

# How far around a cell a player sees without searching.
_GLANCE = 3
_MOST_COMPARED = 8


class Unproven(Enum):
    GUESS = "guess"


Reasoning: TypeAlias = Pattern | Unproven


class Reading(NamedTuple):
    reason: Reasoning
    mines: Cells = 0  # that a pattern of several numbers has shown


class Sight(NamedTuple):
    """A position as its player reads it. Whatever takes a budget may raise `TooHardError`."""

    layout: Layout
    position: Position
    known: Cells  # mines that need no more thought

    @classmethod
    def proven(cls, game: Game) -> "Sight":
        """A lucky flag proves nothing, so a move that trusts one is a guess."""
        _safe, mines = find_provable(game.clues)
        return cls(game.layout, game.position, game.position.flags & mines)

    def read(self, move: Move, budget: Budget) -> Reading:
        cell = self.cell_decided_by(move)
        return Reading(Unproven.GUESS) if cell is None else self.read_cell(cell, budget)

    def cell_decided_by(self, move: Move) -> int | None:
        """None if the move took a mine for safe, or a safe cell for a mine."""
        if move.action.opens:
            opened = self.position.targets(move, self.layout)
            return None if opened & self.layout.mines else first(opened)
        takes_flag_off = has(self.position.flags, move.cell)
        return move.cell if has(self.layout.mines, move.cell) != takes_flag_off else None

    def read_cell(self, cell: int, budget: Budget) -> Reading:
        if has(self.known | self.plain_cells(cell), cell):
            return Reading(Pattern.FULL if has(self.layout.mines, cell) else Pattern.FINISHED)
        if not (why := self.proof_of(cell, budget)):
            return Reading(Unproven.GUESS)
        used = self.layout.numbers(self.position.opened, among=why.numbers | why.match.numbers)
        mines = 0
        for inferences in deduce([number.without(0, self.known) for number in used], budget):
            for inference in inferences:
                mines |= inference.mines
        return Reading(why.match.pattern, mines)

    def proof_of(self, cell: int, budget: Budget) -> Explanation | None:
        grid, clues = self.layout.grid, self.layout.clues(self.position.opened)
        safe, mines, _chances, _exact = find_odds(clues.without(0, self.known), budget)
        why = None
        if has(safe | mines, cell):
            why = explain(grid, clues, cell, has(mines, cell), budget, self.known)
        if budget.is_spent:  # a proof that was cut short may have the wrong name
            raise TooHardError
        return why

    def easier_than(self, why: Explanation, budget: Budget) -> Explanation | None:
        """The nearest safe cell within a glance of that one, whose pattern takes fewer numbers."""
        safe, _mines = find_provable(self.layout.clues(self.position.opened))
        near = self.layout.grid.by_distance(safe & self._near(why.cell) & ~why.decided, why.cell)
        others = (self.proof_of(cell, budget) for cell in islice(near, _MOST_COMPARED))
        size = why.match.pattern.size
        return next((one for one in others if one and one.match.pattern.size < size), None)

    def plain_cells(self, cell: int) -> Cells:
        """Those that single numbers within a glance of that cell decide."""
        numbers = self.layout.numbers(self.position.opened, among=self._near(cell))
        safe, mines, _undecided = settle(number.without(0, self.known) for number in numbers)
        return safe | mines

    def _near(self, cell: int) -> Cells:
        near = only(cell)
        for _ in range(_GLANCE):
            near = self.layout.grid.reach(near)
        return near


def overlooked_pattern(before: Game, cell: int) -> Pattern | None:
    """The one that proves that cell, unless it is too tangled to name."""
    try:
        reason = Sight.proven(before).read_cell(cell, Budget.untimed()).reason
    except TooHardError:
        return None
    return reason if isinstance(reason, Pattern) else None
