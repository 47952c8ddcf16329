"""Independent judges of guesses. They list every layout as a set, and take no short cuts."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

from minesweeper.rules.cells import cells_of, each
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from tests.boards import neighbours
from tests.brute_force import fitting


class Knowledge:
    """All that can be known of a position."""

    def __init__(self, layout, opened):
        self.layout, self.opened = layout, opened
        self.clues = layout.clues(opened)
        self.around = [neighbours(layout.grid, cell) for cell in range(layout.grid.size)]
        self.covered = set(each(layout.grid.cells ^ opened))
        self.layouts = frozenset(map(frozenset, fitting(layout, opened)))
        self.mines = frozenset.intersection(*self.layouts)
        self.safe = self.covered - frozenset.union(*self.layouts)
        self.undecided = self.covered - self.mines - self.safe

    def risk(self, cell):
        return Fraction(sum(cell in mines for mines in self.layouts), len(self.layouts))

    def chances_of_winning(self):
        """With perfect play after opening each undecided cell."""

        def after_opening(cell, layouts):
            by_number = defaultdict(set)
            for mines in layouts:
                if cell not in mines:
                    by_number[len(self.around[cell] & mines)].add(mines)
            return [frozenset(part) for part in by_number.values()]

        @cache
        def wins(layouts):
            if len(layouts) == 1:
                return 1
            choices = (after_opening(cell, layouts) for cell in self.covered)
            return max(sum(map(wins, parts)) for parts in choices if parts != [layouts])

        return {
            cell: Fraction(sum(map(wins, after_opening(cell, self.layouts))), len(self.layouts))
            for cell in self.undecided
        }

    def sealed(self):
        """The cells of every set that meets the definition of a sealed pocket."""
        numbers = [self.around[cell] & self.undecided for cell in each(self.opened)]

        def is_sealed(cells):
            others = self.undecided - cells
            return (
                not any(self.around[cell] & (others | self.safe) for cell in cells)
                and not any(number & cells and number & others for number in numbers)
                and len({len(mines & cells) for mines in self.layouts}) == 1
            )

        # Cells that touch cannot be parted, so only whole clumps need be tried.
        clumps = []
        for cell in self.undecided:
            touched = [clump for clump in clumps if clump & self.around[cell]]
            clumps = [clump for clump in clumps if clump not in touched] + [{cell}.union(*touched)]
        sizes = range(1, len(clumps) + 1)
        sets = (set().union(*some) for size in sizes for some in combinations(clumps, size))
        return set().union(*filter(is_sealed, sets))

    def forced(self):
        return self.sealed() if self.safe else self.undecided


def late_positions(shape, count, stalled=False):
    """Seeded ends of games on dense little boards. If `stalled`, none has a safe cell."""
    random = Random(repr(shape))
    grid = Grid.at_least(5, 5, *shape)
    while count:
        layout = Layout(grid, cells_of(random.sample(range(grid.size), random.randint(5, 12))))
        safe = list(each(layout.safe))
        # Leaving cells covered in a few clumps makes for pockets and real choices.
        clumps = random.sample(safe, 2)
        safe.sort(
            key=lambda cell: min(abs(cell % 5 - c % 5) + abs(cell // 5 - c // 5) for c in clumps)
        )
        known = Knowledge(layout, cells_of(safe[random.randint(3, 5) :]))
        while stalled and known.safe:
            known = Knowledge(layout, known.opened | cells_of(known.safe))
        if known.undecided:
            count -= 1
            yield known
