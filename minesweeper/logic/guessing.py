"""The guess most likely to win the game, which need not be the safest cell.

With few layouts left it is found exactly, by `endgame`. So is the best guess in a sealed pocket.
Otherwise `lookahead` scores the likely cells. The work is counted in steps and not in seconds, so
that a position gets the same answer on every machine.
"""

from contextlib import suppress
from enum import Enum, auto
from math import isclose
from typing import NamedTuple

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.endgame import Endgame
from minesweeper.logic.layouts import Layouts
from minesweeper.logic.lookahead import Lookahead
from minesweeper.logic.odds import Odds
from minesweeper.logic.pockets import sealed_pockets
from minesweeper.rules.cells import Cells, each, has
from minesweeper.rules.clues import Clues
from minesweeper.rules.grid import Grid

_ALWAYS_SEARCHED = 200  # layouts
_MOST_SEARCHED = 1200
# Each of these is some 50 ms of work.
_SEARCH_STEPS = 25_000
_LOOKAHEAD_STEPS = 25_000
# A cell is scored if it has this share of the safety of the safest that could tell something.
_LEAST_SAFETY = 0.9
# A score is an estimate, so a player's guess is faulted only if another beats it by this factor.
_CLEARLY_BETTER = 1.02


class Reason(Enum):
    ENDGAME = auto()  # it wins most often
    POCKET = auto()  # it clears a sealed pocket most often
    COIN_TOSS = auto()  # it settles what would otherwise end as one
    NEXT_MOVE = auto()  # it leaves the best one


class BestGuess(NamedTuple):
    """It is set against a *rival*: the safest cell, or the one that the player chose."""

    cell: int
    reason: Reason
    risk: float
    rival_risk: float
    # The chances of winning with perfect play, in an endgame.
    wins: float | None = None
    rival_wins: float | None = None


def best_guess(grid: Grid, clues: Clues, odds: Odds, flags: Cells, budget: Budget) -> BestGuess:
    """For a position with exact odds and no safe cell. Ties go to the safer, then the unflagged."""
    choice = _Choice(grid, clues, odds, flags, budget)
    safest = choice.by_safety[0]
    if found := choice.in_endgame(safest):
        return found
    # A pocket's guess must be made some time. If it is to lose, the sooner the better.
    for pocket in choice.pockets():
        if found := choice.in_pocket(pocket, safest):
            return found
    return choice.by_looking_ahead(safest)


def better_guess(
    grid: Grid, clues: Clues, odds: Odds, played: int, budget: Budget
) -> BestGuess | None:
    """A guess that was more likely to win than the forced guess `played`, if one is found."""
    choice = _Choice(grid, clues, odds, 0, budget)
    found = None if odds.safe else choice.in_endgame(played)
    if not found:
        # Nothing in a pocket bears on the rest, so a cell's only rivals are on its own side.
        for pocket in choice.pockets():
            if has(pocket.covered, played):
                found = choice.in_pocket(pocket, played)
            else:
                choice.leave_out(pocket.covered)
    if not (found or odds.safe):
        found = choice.by_looking_ahead(played, if_clearly_better=True)
    return found if found and found.cell != played else None


class _Choice:
    def __init__(self, grid: Grid, clues: Clues, odds: Odds, flags: Cells, budget: Budget) -> None:
        self._grid = grid
        self._clues = clues
        self._odds = odds
        self._budget = budget
        self._undecided = clues.without(odds.safe, odds.mines)
        self.by_safety = sorted(
            each(self._undecided.covered),
            key=lambda cell: (odds.chances[cell], has(flags, cell), cell),
        )

    def pockets(self) -> list[Clues]:
        """The smallest first. The whole board is not counted as one."""
        with suppress(TooHardError):
            pockets = sealed_pockets(self._grid, self._clues, self._odds, self._budget)
            parts = [
                pocket
                for pocket in pockets
                if pocket.covered != self._clues.covered & ~self._odds.mines
            ]
            return sorted(parts, key=lambda pocket: pocket.covered.bit_count())
        return []

    def leave_out(self, cells: Cells) -> None:
        self.by_safety = [cell for cell in self.by_safety if not has(cells, cell)]

    def in_endgame(self, rival: int) -> BestGuess | None:
        if searched := self._search(self._undecided, rival):
            cell, wins, rival_wins = searched
            return self._guess(cell, Reason.ENDGAME, rival)._replace(
                wins=wins, rival_wins=rival_wins
            )
        return None

    def in_pocket(self, pocket: Clues, rival: int) -> BestGuess | None:
        safest = next(cell for cell in self.by_safety if has(pocket.covered, cell))
        searched = self._search(pocket, rival if has(pocket.covered, rival) else safest)
        return self._guess(searched[0], Reason.POCKET, rival) if searched else None

    def by_looking_ahead(self, rival: int, if_clearly_better: bool = False) -> BestGuess:
        """Should the steps run out, it is the best so far."""
        best = None
        with suppress(TooHardError):
            budget = self._budget.portion(_LOOKAHEAD_STEPS)
            ahead = Lookahead(self._grid, self._clues, self._odds, budget)
            to_beat = _CLEARLY_BETTER * ahead.score(rival) if if_clearly_better else 0.0
            floor = 0.0
            for cell in ahead.candidates(self.by_safety):
                if ahead.safety(cell) < floor:
                    break
                # Whenever such a cell is a mine, the game would have come down to a coin toss.
                if isclose(ahead.safety(cell), 1) and not if_clearly_better:
                    return self._guess(cell, Reason.COIN_TOSS, rival)
                if (score := ahead.score(cell, to_beat)) > to_beat:
                    is_lifted = ahead.is_lifted_past(cell, rival)
                    reason = Reason.COIN_TOSS if is_lifted else Reason.NEXT_MOVE
                    best, to_beat = self._guess(cell, reason, rival), score
                if to_beat and not floor:
                    floor = _LEAST_SAFETY * ahead.safety(cell)
            return best or self._guess(rival, Reason.NEXT_MOVE, rival)
        return best or self._by_risk_alone(rival)

    def _by_risk_alone(self, rival: int) -> BestGuess:
        """The rival, unless it is too risky to be worth scoring."""
        safest = self._guess(self.by_safety[0], Reason.NEXT_MOVE, rival)
        is_too_risky = 1 - safest.rival_risk < _LEAST_SAFETY * (1 - safest.risk)
        return safest if is_too_risky else self._guess(rival, Reason.NEXT_MOVE, rival)

    def _search(self, clues: Clues, rival: int) -> tuple[int, float, float] | None:
        """The best cell, its chance of clearing these cells, and the rival's. Ties go to that."""
        with suppress(TooHardError):
            layouts = Layouts(clues, self._budget)
            if layouts.count > _MOST_SEARCHED:
                return None
            is_small = layouts.count <= _ALWAYS_SEARCHED
            budget = self._budget if is_small else self._budget.portion(_SEARCH_STEPS)
            endgame = Endgame(self._grid, clues.covered, layouts.listed(), budget)
            best, rival_wins = rival, endgame.wins(rival)
            most = rival_wins
            for cell in self.by_safety:
                if has(clues.covered, cell) and (wins := endgame.wins(cell, to_beat=most)):
                    best, most = cell, wins
            return best, most / layouts.count, rival_wins / layouts.count
        return None

    def _guess(self, cell: int, reason: Reason, rival: int) -> BestGuess:
        return BestGuess(cell, reason, self._odds.chances[cell], self._odds.chances[rival])
