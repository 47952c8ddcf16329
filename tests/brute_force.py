"""Independent judges of the solver and the dealer, written for plainness and not for speed."""

from fractions import Fraction
from itertools import combinations
from random import Random

from minesweeper.rules.cells import cells_of, each
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from tests.boards import neighbours


def visible_numbers(layout, opened):
    """For each open cell, its covered neighbours and its number."""
    mines, opened = set(each(layout.mines)), set(each(opened))
    around = {cell: neighbours(layout.grid, cell) for cell in opened}
    return {cell: (near - opened, len(near & mines)) for cell, near in around.items()}


def chances(layout, opened):
    covered = [cell for cell in range(layout.grid.size) if not opened >> cell & 1]
    numbers = visible_numbers(layout, opened).values()
    fitting = [
        mines
        for mines in map(set, combinations(covered, layout.mines.bit_count()))
        if all(len(near & mines) == number for near, number in numbers)
    ]
    return {cell: Fraction(sum(cell in fit for fit in fitting), len(fitting)) for cell in covered}


def can_be_mine(cell, numbers):
    """Whether some layout has a mine on `cell` and fits these (cells, count) pairs."""

    def search(numbers):
        if not numbers:
            return True
        (near, count), *others = sorted(numbers, key=lambda number: len(number[0]))
        return count >= 0 and any(
            search([(cells - near, n - len(cells & set(mines))) for cells, n in others])
            for mines in combinations(near, count)
        )

    return search([({cell}, 1), *numbers])


def small_positions(shape, count):
    """Seeded layouts with open cells scattered anywhere, which makes for hard positions."""
    random = Random(repr(shape))
    grid = Grid.at_least(5, 5, *shape)
    for _ in range(count):
        covered = random.sample(range(grid.size), random.randint(11, 18))
        mines = covered[: random.randint(2, 5)]
        yield Layout(grid, cells_of(mines)), grid.cells ^ cells_of(covered)


def is_cleared_by_numbers_alone(layout, start):
    """A player with sets and no bitboards, who learns a number only by opening its cell."""
    grid = layout.grid
    hidden_mines = set(each(layout.mines))
    around = [neighbours(grid, cell) for cell in range(grid.size)]
    unknown = set(range(grid.size))
    flagged = set()
    numbers = {}
    safe = {start}
    while True:
        assert not safe & hidden_mines
        numbers |= {cell: len(around[cell] & hidden_mines) for cell in safe}
        unknown -= safe | flagged
        if len(flagged) == len(hidden_mines) or len(flagged | unknown) == len(hidden_mines):
            return True
        numbers = {cell: number for cell, number in numbers.items() if around[cell] & unknown}
        facts = [(around[c] & unknown, n - len(around[c] & flagged)) for c, n in numbers.items()]
        safe = set().union(*(cells for cells, need in facts if need == 0))
        mines = set().union(*(cells for cells, need in facts if need == len(cells)))
        if not (safe or mines):
            for cells, need in facts:
                for others, other_need in facts:
                    if need - other_need == len(cells - others):
                        mines |= cells - others
                        safe |= others - cells
        if not (safe or mines):
            return False
        flagged |= mines
