from random import Random

import pytest

from minesweeper.analysis.game_analysis import fewest_clicks
from minesweeper.analysis.zini import shortest_route, zini
from minesweeper.dealing.deal import deal
from minesweeper.learning.puzzle import Puzzle
from minesweeper.learning.transforms import other_orientations
from minesweeper.rules.cells import cells_of, each
from minesweeper.rules.game import Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Setup
from tests.boards import SHAPES, draw_layout, neighbours
from tests.games import opened


@pytest.mark.parametrize(
    ("drawing", "clicks"),
    [
        ("*.... ..... ..... ..... .....", 1),
        ("..... ..... ..... *.*.* .....", 6),
        (".*... ...*. *.... ..*.. ....*", 12),
    ],
)
def test_small_boards_have_the_figures_of_ms_toollib(drawing, clicks):
    assert zini(draw_layout(drawing)) == clicks


@pytest.mark.parametrize(("hexagonal", "wrap"), SHAPES)
def test_every_grid_agrees_with_a_plain_count(hexagonal, wrap):
    random = Random(1)
    for _ in range(25):
        grid = Grid(random.randint(5, 9), 6, hexagonal, wrap)
        layout = Layout(grid, cells_of(random.sample(range(grid.size), random.randint(3, 12))))
        assert zini(layout) == plain_zini(grid, set(each(layout.mines)))


def plain_zini(grid, mines):
    """With sets, and by trying each chord to see how much of the 3BV is left after it."""
    safe = sorted(set(range(grid.size)) - mines, key=lambda cell: cell % grid.width)
    around = {cell: neighbours(grid, cell) for cell in safe}
    zeros = {cell for cell in safe if not around[cell] & mines}
    targets = [cell for cell in safe if cell in zeros or not around[cell] & zeros]

    def flood(cells):
        grown = cells.union(*(around[cell] for cell in cells & zeros))
        return cells if grown == cells else flood(grown)

    def three_bv_left(opened):
        return len({frozenset(flood({cell})) for cell in targets if cell not in opened})

    def chord(cell):
        cost = len(around[cell] & mines - flags) + 1 + (cell not in opened)
        return cost, flood(opened | {cell} | around[cell] - mines)

    def premium(cell):
        cost, after = chord(cell)
        return three_bv_left(opened) - three_bv_left(after) - cost

    opened, flags, clicks = set(), set(), 0
    while three_bv_left(opened):
        best = max((cell for cell in safe if cell not in zeros), key=premium)
        if premium(best) >= 0:
            cost, opened = chord(best)
            flags |= around[best] & mines
        else:
            cost, opened = 1, opened | flood({next(c for c in targets if c not in opened)})
        clicks += cost
    return clicks


@pytest.mark.parametrize("shape", SHAPES)
def test_the_route_of_fewest_clicks_wins_and_wastes_none(shape):
    game = opened(Setup.named("intermediate", *shape))
    route = fewest_clicks(game)
    assert (route.layout, route.status) == (game.layout, Status.WON)
    assert 1 + len(route.moves) == len(shortest_route(game.layout)) <= zini(game.layout)


def test_the_route_is_the_shortest_of_the_turned_and_mirrored_boards():
    shorter = 0
    for seed in range(8):
        layout = deal(Setup.named("intermediate"), 0, Random(seed)).layout
        images = [one.layout for one in other_orientations(Puzzle(layout, 0, 0, 0))]
        assert len(shortest_route(layout)) == min(map(zini, [layout, *images]))
        shorter += len(shortest_route(layout)) < zini(layout)
    assert shorter
