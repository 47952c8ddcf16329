"""Dealing a no-guess board of one level."""

from collections.abc import Iterator
from itertools import chain
from random import Random
from time import monotonic

from minesweeper.dealing.clearing import (
    clear,
    clear_by_single_numbers,
    has_coin_toss,
    unsolved_at,
)
from minesweeper.dealing.deal import TIME_LIMIT_S, deal, is_sparse
from minesweeper.dealing.levels import RatedLayout, clear_completely, rate
from minesweeper.dealing.repair import Repair, Rules
from minesweeper.dealing.scatter import room_for_mines, scatter
from minesweeper.rules.cells import Cells
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Level, Setup

_RULES: dict[Level, Rules] = {
    Level.EASY: clear_by_single_numbers,
    Level.MEDIUM: clear,
    Level.HARD: clear_completely,
}
# The levels to settle for, with the best first.
_NEAREST = {
    Level.EASY: [Level.EASY, Level.MEDIUM, Level.HARD, None],
    Level.MEDIUM: [Level.MEDIUM, Level.EASY, Level.HARD, None],
    Level.HARD: [Level.HARD, Level.MEDIUM, Level.EASY, None],
}
_HARD_BOARDS_COMPARED = 3
_TRIES_BEYOND_A_STALL = 5
_LAST_FEW_CELLS = 8


def deal_by_level(
    setup: Setup, start: int, random: Random, time_limit_s: float = TIME_LIMIT_S
) -> RatedLayout:
    """A layout of the setup's level, or of the nearest that turns up in time. It may have none."""
    deadline = monotonic() + time_limit_s
    layout, proven = deal(setup, start, random, time_limit_s)
    best = rate(layout, start) if proven else RatedLayout(layout, None)
    if not (level := setup.level):
        return best

    def merit(board: RatedLayout) -> tuple[int, tuple[bool, bool]]:
        return -_NEAREST[level].index(board.level), _interest(board)

    wanted = _HARD_BOARDS_COMPARED if level is Level.HARD else 1
    for board in chain([best], _Search(setup, start, random, deadline).candidates(level)):
        best = max(best, board, key=merit)
        if board.level is level:
            wanted -= 1
        if not wanted or (best.level is level and all(_interest(best))):
            break
    return best


def _interest(board: RatedLayout) -> tuple[bool, bool]:
    """A stall before the last few cells counts for more than a second stall."""
    return _stalls_early(board), len(board.stalls) > 1


def _stalls_early(board: RatedLayout) -> bool:
    return any(stall.safe.bit_count() > _LAST_FEW_CELLS for stall in board.stalls)


class _Search:
    def __init__(self, setup: Setup, start: int, random: Random, deadline: float) -> None:
        self._setup = setup
        self._grid = setup.grid
        self._start = start
        self._random = random
        self._deadline = deadline
        self._room = room_for_mines(setup, start)
        self._repair = Repair(setup.grid, start, self._room, random, deadline)

    def candidates(self, level: Level) -> Iterator[RatedLayout]:
        """Layouts that may well have that level, until the deadline."""
        if level is Level.HARD and is_sparse(self._setup):
            # Repairs would count at every stall, which is slower than starting afresh.
            for mines in self._scattered(until=(monotonic() + self._deadline) / 2):
                yield from self._as_they_fell(mines)
        rules = _RULES[level]
        for mines in self._scattered(until=self._deadline):
            stall = clear_by_single_numbers(
                self._grid, mines, unsolved_at(self._grid, mines, self._start)
            )
            unsolved = rules(self._grid, mines, stall)
            # On hexagons two numbers seldom help, so only boards where they did are worth mending.
            if level is Level.MEDIUM and unsolved == stall:
                continue
            if repaired := self._repair.until_cleared(mines, rules, unsolved):
                yield self._rated(repaired)

    def _as_they_fell(self, mines: Cells) -> Iterator[RatedLayout]:
        """That layout, with no repair.

        An early stall that counting gets past is rare. So if it has one, more layouts follow that
        keep all that is in sight at the stall, and scatter the other mines afresh.
        """
        if has_coin_toss(self._grid, mines):
            return
        yield (board := self._rated(mines))
        if _stalls_early(board):
            stall = board.stalls[0]
            in_sight = self._grid.reach(board.layout.safe ^ stall.safe)
            unseen = (stall.safe | stall.mines) & ~in_sight
            for _ in range(_TRIES_BEYOND_A_STALL):
                beyond = scatter((mines & unseen).bit_count(), unseen, self._random)
                yield self._rated(mines & ~unseen | beyond)

    def _scattered(self, until: float) -> Iterator[Cells]:
        while monotonic() < until:
            yield scatter(self._setup.mine_count, self._room, self._random)

    def _rated(self, mines: Cells) -> RatedLayout:
        return rate(Layout(self._grid, mines), self._start)
