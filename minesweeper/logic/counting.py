"""Counting every way to place mines beside a group of numbers, without listing the ways.

Cells that touch the same numbers are interchangeable, and make a *box*. A sweep fills the boxes
one by one. Its *state* is how many mines each number still needs and how many are placed, and
ways that reach the same state are counted together. That keeps a long frontier cheap.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, combinations
from math import comb
from random import Random
from typing import NamedTuple

from minesweeper.logic.budget import Budget
from minesweeper.rules.cells import Cells, cells_of, each, only
from minesweeper.rules.clues import Number

# A state is one integer: the mines placed in its lowest bits, then a field for each number.
_PLACED_BITS = 11
_NEED_BITS = 4
_NEED_MASK = (1 << _NEED_BITS) - 1
_WORK_PER_CHECK = 1024
_NUMBERS_PER_UNIT = 100  # a larger group has longer states, which take more memory


class _Box(NamedTuple):
    cells: Cells
    size: int
    per_mine: int  # what one mine here adds to the state
    limits: list[tuple[int, int]]  # each number's field, and its cells in later boxes


class Sweep:
    """The layouts of one connected group of numbers."""

    def __init__(self, numbers: Sequence[Number], budget: Budget) -> None:
        self._budget = budget
        self._work_per_state = 1 + len(numbers) // _NUMBERS_PER_UNIT
        self._boxes = list(_boxes(numbers))
        needs = sum(number.mines << _field(index) for index, number in enumerate(numbers))
        self._layers = [{needs: 1}]
        for box in self._boxes:
            layer: dict[int, int] = defaultdict(int)
            for _, ways, mines, after in self._fillings(box, self._layers[-1]):
                layer[after] += ways * comb(box.size, mines)
            self._layers.append(layer)

    @property
    def ways(self) -> Mapping[int, int]:
        """The number of layouts, by how many mines they use."""
        return self._layers[-1]

    def mined(self, ways_elsewhere: Mapping[int, int]) -> Iterator[tuple[Cells, int]]:
        """Each box, with the number of whole-board layouts that mine any one cell of it.

        `ways_elsewhere` completes the board, by how many mines this group uses.
        """
        onward = ways_elsewhere
        for box, layer in zip(self._boxes[::-1], self._layers[-2::-1], strict=True):
            earlier: dict[int, int] = defaultdict(int)
            mined = 0
            for state, ways, mines, after in self._fillings(box, layer):
                if completions := onward.get(after, 0) * comb(box.size, mines):
                    earlier[state] += completions
                    mined += ways * completions * mines
            onward = earlier
            yield box.cells, mined // box.size

    def draw(self, mine_count: int, random: Random) -> Cells:
        """One of the layouts with that many mines, each being equally likely."""
        state = mine_count  # at the end, no number needs any more
        chosen = 0
        for index, box in reversed(list(enumerate(self._boxes))):
            mines = weighted_choice(self._ways_into(state, index), random)
            chosen |= cells_of(random.sample(list(each(box.cells)), mines))
            state -= mines * box.per_mine
        return chosen

    def listed(self, mine_count: int) -> list[Cells]:
        """All the layouts with that many mines."""
        partial = [(mine_count, 0)]
        for index, box in reversed(list(enumerate(self._boxes))):
            self._budget.spend(len(partial))
            partial = [
                (state - mines * box.per_mine, chosen | cells_of(cells))
                for state, chosen in partial
                for mines in self._ways_into(state, index)
                for cells in combinations(each(box.cells), mines)
            ]
        return [chosen for _, chosen in partial]

    def _ways_into(self, state: int, index: int) -> dict[int, int]:
        """The ways to be in `state` after that box, by how many mines the box took."""
        box, layer = self._boxes[index], self._layers[index]
        return {
            mines: ways * comb(box.size, mines)
            for mines in range(box.size + 1)
            if (ways := layer.get(state - mines * box.per_mine))
        }

    def _fillings(self, box: _Box, layer: Mapping[int, int]) -> Iterator[tuple[int, int, int, int]]:
        """Each state and its ways, a mine count that the box can take, and the state after."""
        unpaid = 0
        for state, ways in layer.items():
            fewest = 0
            most = box.size
            for field, room_left in box.limits:
                need = state >> field & _NEED_MASK
                if need < most:
                    most = need
                if need - room_left > fewest:
                    fewest = need - room_left
            for mines in range(fewest, most + 1):
                yield state, ways, mines, state + mines * box.per_mine
                unpaid += self._work_per_state
            if unpaid > _WORK_PER_CHECK:
                self._budget.spend(unpaid)
                unpaid = 0
        self._budget.spend(unpaid)


def groups(numbers: Sequence[Number]) -> Iterator[list[Number]]:
    """The numbers that share cells, each group in an order that keeps a sweep's states few."""
    waiting = sorted(numbers, key=lambda number: (number.covered.bit_count(), number.cell))
    while waiting:
        group = []
        begun = [waiting.pop(0)]
        swept = 0
        while begun:
            nearly_done = min(begun, key=lambda number: (number.covered & ~swept).bit_count())
            begun.remove(nearly_done)
            group.append(nearly_done)
            if nearly_done.covered & ~swept:
                swept |= nearly_done.covered
                begun += [number for number in waiting if number.covered & swept]
                waiting = [number for number in waiting if not number.covered & swept]
        yield group


def weighted_choice(weights: Mapping[int, int], random: Random) -> int:
    """Like `random.choices`, whose floats cannot hold the number of layouts on a large board."""
    totals = list(accumulate(weights.values()))
    return list(weights)[bisect_right(totals, random.randrange(totals[-1]))]


def _boxes(numbers: Sequence[Number]) -> Iterator[_Box]:
    touching = defaultdict(list)
    for index, number in enumerate(numbers):
        for cell in each(number.covered):
            touching[cell].append(index)
    boxes: dict[tuple[int, ...], Cells] = defaultdict(int)
    for cell, indexes in touching.items():
        boxes[tuple(indexes)] |= only(cell)

    room = [number.covered.bit_count() for number in numbers]
    for owners, cells in boxes.items():
        size = cells.bit_count()
        for index in owners:
            room[index] -= size
        per_mine = 1 - sum(1 << _field(index) for index in owners)
        yield _Box(cells, size, per_mine, [(_field(index), room[index]) for index in owners])


def _field(index: int) -> int:
    return _PLACED_BITS + _NEED_BITS * index
