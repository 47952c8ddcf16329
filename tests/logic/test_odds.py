import pytest

from minesweeper.logic.budget import Budget
from minesweeper.logic.odds import find_odds
from minesweeper.rules.cells import each
from tests import brute_force
from tests.boards import SHAPES, draw_clues, tangle


@pytest.mark.parametrize("shape", SHAPES)
def test_odds_equal_a_count_of_every_layout(shape):
    for layout, opened in brute_force.small_positions(shape, 120):
        expected = brute_force.chances(layout, opened)
        odds = find_odds(layout.clues(opened), Budget())
        assert odds.exact
        assert odds.chances == {cell: float(chance) for cell, chance in expected.items()}
        assert set(each(odds.safe)) == {cell for cell in expected if expected[cell] == 0}
        assert set(each(odds.mines)) == {cell for cell in expected if expected[cell] == 1}


def test_cells_away_from_the_frontier_share_the_other_mines():
    odds = find_odds(draw_clues("o*... ..... ..... ...*. ....*"), Budget())
    assert odds.chances[1] == 1 / 3
    assert odds.chances[24] == 2 / 21


def test_a_position_too_hard_to_count_gives_only_certain_cells():
    layout, opened = tangle()
    odds = find_odds(layout.clues(opened), Budget())
    assert not odds.exact
    assert odds.safe
    assert not odds.safe & layout.mines
    assert not odds.mines & layout.safe
    assert set(odds.chances) == set(each(odds.safe | odds.mines))


def test_the_time_limit_stops_the_count_too():
    assert not find_odds(draw_clues("o*... ..... ..... ...*. ....*"), Budget(seconds=-1)).exact
