"""Uniformly random layouts."""

from random import Random

from minesweeper.rules.cells import Cells, has, only
from minesweeper.rules.setup import Setup

_DENSITY_BITS = 6


def room_for_mines(setup: Setup, start: int) -> Cells:
    """Everywhere but the first cell, and its neighbours too when the mines fit without them."""
    grid = setup.grid
    room = grid.cells ^ grid.reach(only(start))
    return room if room.bit_count() >= setup.mine_count else grid.cells ^ only(start)


def scatter(count: int, room: Cells, random: Random) -> Cells:
    """`count` cells of `room`, every choice being equally likely.

    Tossing a biased coin for all cells at once gets close, and single cells then make the count
    exact. Neither stage favours any cell, and it is several times quicker than `random.sample`.
    """
    span = room.bit_length()
    density = (count << _DENSITY_BITS) // (room.bit_count() + 1)
    chosen = 0
    for digit in range(_DENSITY_BITS):
        coins = random.getrandbits(span)
        chosen = chosen | coins if density >> digit & 1 else chosen & coins
    chosen &= room

    surplus = chosen.bit_count() - count
    for _ in range(abs(surplus)):
        chosen ^= only(pick(chosen if surplus > 0 else room ^ chosen, random))
    return chosen


def pick(cells: Cells, random: Random) -> int:
    """One member of a set that is not empty, each being equally likely."""
    bits = cells.bit_length().bit_length()
    while not has(cells, cell := random.getrandbits(bits)):
        pass
    return cell
