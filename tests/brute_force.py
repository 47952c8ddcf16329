"""Independent judges of the solver and the dealer, written for plainness and not for speed."""

from fractions import Fraction
from functools import cache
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


def fitting(layout, opened):
    """Every set of mines that fits the open numbers."""
    covered = [cell for cell in range(layout.grid.size) if not opened >> cell & 1]
    numbers = [number for number in visible_numbers(layout, opened).values() if number[0]]

    def extend(mines, undecided):
        for cells, count in [(set(covered), layout.mines.bit_count()), *numbers]:
            if not 0 <= count - len(cells & mines) <= len(cells & undecided):
                return []
        if not undecided:
            return [mines]
        cell = min(undecided)
        return extend(mines | {cell}, undecided - {cell}) + extend(mines, undecided - {cell})

    return extend(set(), set(covered))


def chances(layout, opened):
    fits = fitting(layout, opened)
    covered = each(layout.grid.cells ^ opened)
    return {cell: Fraction(sum(cell in fit for fit in fits), len(fits)) for cell in covered}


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
    return _is_cleared(layout, start, [by_singles, by_pairs])


def level(layout, start):
    """The name of the weakest reasoning that clears the layout, or None."""
    rules = []
    for name, rule in ("easy", by_singles), ("medium", by_pairs), ("hard", _by_trial):
        rules.append(rule)
        if _is_cleared(layout, start, rules):
            return name
    return None


def _is_cleared(layout, start, rules):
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
        for rule in rules:
            safe, mines = rule(facts, unknown, len(hidden_mines - flagged))
            if safe or mines:
                break
        else:
            return False
        flagged |= mines


def by_singles(facts, *_):
    safe = set().union(*(cells for cells, need in facts if need == 0))
    return safe, set().union(*(cells for cells, need in facts if need == len(cells)))


def by_pairs(facts, *_):
    safe, mines = set(), set()
    for cells, need in facts:
        for others, other_need in facts:
            if need - other_need == len(cells - others):
                mines |= cells - others
                safe |= others - cells
    return safe, mines


def _by_trial(facts, unknown, mines_left):
    """A cell is safe if no layout has a mine on it."""
    inland = unknown.difference(*(cells for cells, _ in facts))

    @cache
    def totals(facts):
        """How many mines these facts can hold between them."""
        if not facts:
            return {0}
        cells, need = min(facts, key=lambda fact: (len(fact[0]), sorted(fact[0])))
        return {
            need + total
            for mines in (combinations(cells, need) if need >= 0 else [])
            for total in totals(given(facts, cells, set(mines)))
        }

    def given(facts, cells, mines):
        rest = ((frozenset(near - cells), need - len(near & mines)) for near, need in facts)
        return frozenset(rest) - {(frozenset(), 0)}

    def can_be_mined(cell):
        room = range(len(inland - {cell}) + 1)
        return any(mines_left - 1 - total in room for total in totals(given(facts, {cell}, {cell})))

    return {cell for cell in unknown if not can_be_mined(cell)}, set()
