"""Random games on every grid, played both by the rules and by a naive model of them."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.rules.cells import cells_of, each
from minesweeper.rules.game import NoFlagLeftError
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action
from tests.boards import SHAPES, dealt, neighbours
from tests.model import Model

grids = st.builds(Grid.at_least, st.integers(5, 8), st.integers(5, 7), st.booleans(), st.booleans())


def assert_both_play_alike(grid, mines, moves):
    game = dealt(Layout(grid, cells_of(mines)))
    model = Model(grid, mines)
    for action, cell in moves:
        if action == "undo":
            game = game.undo()
            model.undo()
        else:
            with suppress(NoFlagLeftError):
                game = game.play(action, cell)
            model.play(action, cell)
        assert [set(each(cells)) for cells in game.position] == model.seen
        assert game.status.value == model.status


@given(grids, st.data())
def test_every_move_does_what_the_model_does(grid, data):
    cells = st.integers(0, grid.size - 1)
    mines = data.draw(st.sets(cells, min_size=1, max_size=9))
    moves = st.lists(st.tuples(st.sampled_from([*Action, "undo"]), cells), min_size=20, max_size=60)
    assert_both_play_alike(grid, mines, data.draw(moves))


@pytest.mark.parametrize("shape", SHAPES)
def test_several_moves_on_one_cell_do_what_the_model_does(shape):
    """Scattered moves seldom come back to a cell, so they hardly ever meet a question mark."""
    grid = Grid.at_least(5, 5, *shape)
    random = Random(1)
    actions = [*Action, Action.CYCLE, Action.CYCLE, "undo"]
    for _ in range(100):
        mines = set(random.sample(range(grid.size), 4))
        cells = random.choices(range(grid.size), k=15)
        moves = [(action, cell) for cell in cells for action in random.choices(actions, k=3)]
        assert_both_play_alike(grid, mines, moves)


@given(grids, st.data())
def test_3bv_is_the_fewest_clicks_that_clear_the_model(grid, data):
    mines = data.draw(st.sets(st.integers(0, grid.size - 1), min_size=1, max_size=12))
    assert Layout(grid, cells_of(mines)).three_bv(grid.cells) == Model(grid, mines).three_bv()


@given(grids)
def test_neighbours_follow_the_geometry(grid):
    shifts = [grid.shift(direction) for direction in grid.directions]
    for cell in range(grid.size):
        assert set(each(grid.neighbours(cell))) == neighbours(grid, cell)
        assert sum(shift(1 << cell) for shift in shifts) == grid.neighbours(cell)
