"""The reasoning that people do: one number at a time, then two that overlap."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from minesweeper.logic.budget import Budget
from minesweeper.rules.cells import Cells, each, only
from minesweeper.rules.clues import Number


class Settled(NamedTuple):
    safe: Cells
    mines: Cells
    undecided: list[Number]  # what the numbers still say about the other cells


class Inference(NamedTuple):
    """One inference, made from the numbers in `keys`."""

    safe: Cells
    mines: Cells
    keys: Cells
    support: Cells  # `keys`, and every number behind the earlier inferences that it builds on


def settle(numbers: Iterable[Number]) -> Settled:
    """All that single numbers prove, quickly and without reasons."""
    safe = mines = 0
    undecided = list(numbers)
    while True:
        known = safe | mines
        pending = undecided
        undecided = []
        for number in pending:
            if number.covered & (safe | mines):
                number = number.without(safe, mines)
            if number.mines == number.covered.bit_count():
                mines |= number.covered
            elif number.mines == 0:
                safe |= number.covered
            else:
                undecided.append(number)
        if safe | mines == known:
            return Settled(safe, mines, undecided)


def at_a_glance(numbers: Iterable[Number]) -> tuple[Cells, Cells]:
    """The safe cells and the mines that any one number shows by itself."""
    safe = mines = 0
    for new_safe, new_mines, _ in _singles(list(numbers)):
        safe, mines = safe | new_safe, mines | new_mines
    return safe, mines


def deduce(numbers: Sequence[Number], budget: Budget) -> Iterator[list[Inference]]:
    """Rounds of inferences. A round uses pairs only when no single number says anything new."""
    safe = mines = 0
    support_of: dict[int, Cells] = {}
    while numbers := [number for number in numbers if number.covered & ~(safe | mines)]:
        budget.spend(len(numbers))
        rest = [number.without(safe, mines) for number in numbers]
        found = list(_singles(rest)) or list(_pairs(rest))
        if not found:
            return
        known = safe | mines
        inferences = []
        for new_safe, new_mines, indexes in found:
            keys = support = 0
            for index in indexes:
                keys |= only(numbers[index].cell)
                for cell in each(numbers[index].covered & known):
                    support |= support_of[cell]
            inferences.append(Inference(new_safe, new_mines, keys, keys | support))
        inferences.sort(key=lambda inference: inference.support.bit_count())
        for inference in inferences:
            for cell in each(inference.safe | inference.mines):
                support_of.setdefault(cell, inference.support)
            safe, mines = safe | inference.safe, mines | inference.mines
        yield inferences


def _singles(numbers: list[Number]) -> Iterator[tuple[Cells, Cells, tuple[int, ...]]]:
    for index, number in enumerate(numbers):
        if number.mines == 0:
            yield number.covered, 0, (index,)
        elif number.mines == number.covered.bit_count():
            yield 0, number.covered, (index,)


def _pairs(numbers: list[Number]) -> Iterator[tuple[Cells, Cells, tuple[int, ...]]]:
    """If one number needs all its own cells to be mines, it leaves none for the other's."""
    beside = defaultdict(list)
    for index, number in enumerate(numbers):
        for cell in each(number.covered):
            beside[cell].append(index)
    for index, greater in enumerate(numbers):
        for other in sorted({other for cell in each(greater.covered) for other in beside[cell]}):
            lesser = numbers[other]
            mines, safe = greater.covered & ~lesser.covered, lesser.covered & ~greater.covered
            if greater.mines - lesser.mines == mines.bit_count() and (safe or mines):
                yield safe, mines, (index, other)
