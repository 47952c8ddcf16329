"""Making a layout clearable, by moving mines away from where reasoning stalls."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from time import monotonic
from typing import TypeAlias

from minesweeper.dealing.clearing import Unsolved, unsolved_at
from minesweeper.dealing.scatter import pick
from minesweeper.rules.cells import Cells, only
from minesweeper.rules.grid import Grid

# Given all the mines and what is unsolved, they leave what they cannot solve.
Rules: TypeAlias = Callable[[Grid, Cells, Unsolved], Unsolved]

_MOVES_PER_MINE = 3
# Keeping the mines even takes more moves. On the densest boards it would never end, so it stops
# after this many for each mine.
_EVEN_MOVES_PER_MINE = 2
# The mines that the unsolved part may hold beyond its share, before some are sent back.
_MOST_SURPLUS = 4


@dataclass(frozen=True)
class Repair:
    grid: Grid
    start: int
    room: Cells  # where mines may go
    random: Random
    deadline: float

    def until_cleared(self, mines: Cells, rules: Rules, unsolved: Unsolved) -> Cells:
        """As many mines, placed so that `rules` clear the board; 0 if that does not come about.

        `unsolved` is where the rules stall on `mines`.
        """
        grid, count = self.grid, mines.bit_count()
        for moved in range(_MOVES_PER_MINE * count + grid.size):
            if not unsolved.safe:
                return mines
            move = self._move(mines, unsolved, evenly=moved < _EVEN_MOVES_PER_MINE * count)
            if not move or monotonic() > self.deadline:
                break
            mines ^= move
            safe = (unsolved.safe | move) & ~mines
            unsolved = rules(grid, mines, Unsolved(safe, (unsolved.mines | move) & mines))
            if not unsolved.safe:
                # Moving a mine changes numbers that earlier inferences relied on.
                unsolved = rules(grid, mines, unsolved_at(grid, mines, self.start))
        return 0

    def _move(self, mines: Cells, unsolved: Unsolved, evenly: bool) -> Cells:
        """A mine that is in the way, and the cell to put it in; 0 if there are none."""
        reach = self.grid.reach
        left = unsolved.safe | unsolved.mines
        opened = self.grid.cells ^ mines ^ unsolved.safe
        in_sight = reach(opened)
        # With no unsolved mine in sight, solved mines wall the rest in.
        culprits = in_sight & unsolved.mines or in_sight & mines & reach(left)
        if not culprits:
            return 0
        culprit = only(pick(culprits, self.random))
        ahead = unsolved.safe & self.room & ~in_sight
        behind = opened & self.room
        hideouts = ahead or behind or self.room & ~mines
        if evenly:
            # Mines that go just anywhere ahead pile up in the part that is solved last.
            share = left.bit_count() * mines.bit_count() / self.room.bit_count()
            is_crowded = unsolved.mines.bit_count() > share + _MOST_SURPLUS
            far_behind = behind & ~reach(reach(left)) if is_crowded else 0
            hideouts = far_behind or ahead & reach(reach(culprit)) or hideouts
        return culprit | only(pick(hideouts, self.random)) if hideouts else 0
