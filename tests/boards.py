"""Small boards drawn as text, and plain geometry that shares no code with the game's."""

from random import Random

from minesweeper.rules.cells import cells_of, each
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup

# Whether the grid is hexagonal, and whether it wraps.
SHAPES = [(False, False), (True, False), (False, True), (True, True)]


def cells_drawn(drawing, symbols):
    return cells_of(i for i, symbol in enumerate("".join(drawing.split())) if symbol in symbols)


def draw_layout(drawing, hexagonal=False, wrap=False):
    """`*` is a mine, and any other symbol is a safe cell."""
    rows = drawing.split()
    return Layout(Grid(len(rows[0]), len(rows), hexagonal, wrap), cells_drawn(drawing, "*"))


def draw_clues(drawing):
    """The clues when the cells drawn as `o` are open."""
    return draw_layout(drawing).clues(cells_drawn(drawing, "o"))


def dealt(layout):
    """An ordinary game that turns out to have this layout."""
    return Game(Setup(layout.grid, layout.mines.bit_count()), layout)


def started(drawing, start):
    return dealt(draw_layout(drawing)).play(Action.REVEAL, start)


def neighbours(grid, cell):
    row, column = divmod(cell, grid.width)
    if grid.hexagonal:
        slant = (0, 1) if row % 2 else (-1, 0)
        steps = [(0, -1), (0, 1)] + [(down, across) for down in (-1, 1) for across in slant]
    else:
        steps = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
    places = [(row + down, column + across) for down, across in steps]
    return {
        r % grid.height * grid.width + c % grid.width
        for r, c in places
        if grid.wrap or (0 <= r < grid.height and 0 <= c < grid.width)
    }


def tangle():
    """A lattice of lone numbers: one huge group, which no sweep can finish."""
    grid = Grid(50, 40)
    opened = cells_of(row * 50 + column for row in range(1, 39, 2) for column in range(1, 49, 2))
    mines = cells_of(Random(1).sample(list(each(grid.cells ^ opened)), 700))
    return Layout(grid, mines), opened
