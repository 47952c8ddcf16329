"""The guess most likely to win the game, which need not be the safest cell.

With few layouts left it is found exactly, by `endgame`. So is the best guess in a sealed pocket.
Otherwise `lookahead` scores the likely cells. The work is counted in units and not in seconds, so
that a position gets the same answer on every machine.
"""

from contextlib import suppress
from enum import Enum, auto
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
# Together, these keep nearly every hint within 150 ms.
_SEARCH_WORK = 75_000
_LOOKAHEAD_WORK = 25_000
# A score is an estimate, so a player's guess is faulted only if another beats it by this factor.
_CLEARLY_BETTER = 1.02
_CLEARLY_SAFER = 1.1  # where nothing could be scored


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


class _Searched(NamedTuple):
    cell: int
    wins: float
    rival_wins: float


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
    rivals = clues.covered
    # Nothing in a pocket bears on the rest, so a cell's only rivals are on its own side.
    for pocket in [] if found else choice.pockets():
        if has(pocket.covered, played):
            found = choice.in_pocket(pocket, played)
        else:
            rivals &= ~pocket.covered
    if not (found or odds.safe):
        found = choice.clearly_better_than(played, among=rivals)
    return found if found and found.cell != played else None


class _Choice:
    """One position, and each way of choosing a guess in it."""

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

    def in_endgame(self, rival: int) -> BestGuess | None:
        if not (searched := self._search(self._undecided, rival)):
            return None
        guess = self._guess(searched.cell, Reason.ENDGAME, rival)
        return guess._replace(wins=searched.wins, rival_wins=searched.rival_wins)

    def in_pocket(self, pocket: Clues, rival: int) -> BestGuess | None:
        safest = self._safest_first(pocket.covered)[0]
        searched = self._search(pocket, rival if has(pocket.covered, rival) else safest)
        return self._guess(searched.cell, Reason.POCKET, rival) if searched else None

    def by_looking_ahead(self, rival: int) -> BestGuess:
        with suppress(TooHardError):
            ahead = self._lookahead()
            for cell in self.by_safety:
                if ahead.is_sure_coin_toss(cell):
                    return self._guess(cell, Reason.COIN_TOSS, rival)
            return self._scored_guess(ahead, ahead.best(self.by_safety).cell, rival)
        return self._guess(self.by_safety[0], Reason.NEXT_MOVE, rival)

    def clearly_better_than(self, rival: int, among: Cells) -> BestGuess | None:
        cells = self._safest_first(among)
        with suppress(TooHardError):
            ahead = self._lookahead()
            best = ahead.best(cells)
            if best.cell == rival or ahead.is_sure_coin_toss(rival):
                return None
            if best.score:
                # With work units of its own, since the search for the best may have used them all.
                is_better = best.score > _CLEARLY_BETTER * self._lookahead().score(rival)
                return self._scored_guess(ahead, best.cell, rival) if is_better else None
        safest = self._guess(cells[0], Reason.NEXT_MOVE, rival)
        return safest if 1 - safest.risk > _CLEARLY_SAFER * (1 - safest.rival_risk) else None

    def _search(self, clues: Clues, rival: int) -> _Searched | None:
        """The best cell, and its chance of clearing these cells. Ties go to the rival."""
        with suppress(TooHardError):
            layouts = Layouts(clues, self._budget)
            if layouts.count > _MOST_SEARCHED:
                return None
            is_small = layouts.count <= _ALWAYS_SEARCHED
            budget = self._budget if is_small else self._budget.portion(_SEARCH_WORK)
            endgame = Endgame(self._grid, clues.covered, layouts.listed(), budget)
            # The rival comes last. A review then does all the work that the hint did, so it cannot
            # finish a search that the hint gave up, and go on to fault the hint's own guess.
            best, most = rival, 0
            for cell in self._safest_first(clues.covered):
                if wins := endgame.wins(cell, to_beat=most):
                    best, most = cell, wins
            rival_wins = endgame.wins(rival)
            best = rival if rival_wins == most else best
            return _Searched(best, most / layouts.count, rival_wins / layouts.count)
        return None

    def _safest_first(self, cells: Cells) -> list[int]:
        return [cell for cell in self.by_safety if has(cells, cell)]

    def _lookahead(self) -> Lookahead:
        budget = self._budget.portion(_LOOKAHEAD_WORK)
        return Lookahead(self._grid, self._clues, self._odds, budget)

    def _scored_guess(self, ahead: Lookahead, cell: int, rival: int) -> BestGuess:
        reason = Reason.COIN_TOSS if ahead.is_lifted_past(cell, rival) else Reason.NEXT_MOVE
        return self._guess(cell, reason, rival)

    def _guess(self, cell: int, reason: Reason, rival: int) -> BestGuess:
        return BestGuess(cell, reason, self._odds.chances[cell], self._odds.chances[rival])
