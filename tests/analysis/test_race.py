from minesweeper.analysis.race import INTERVALS, pace
from minesweeper.rules.moves import Action
from tests.games import safe_cells, wall


def test_a_pace_is_the_share_cleared_at_evenly_spaced_moments():
    game = wall()
    safe, opening = game.layout.safe.bit_count(), game.position.opened.bit_count()
    first, *rest = safe_cells(game)
    game = game.play(Action.REVEAL, first, 1000)
    for cell in rest:
        game = game.play(Action.REVEAL, cell, 4000)
    quarter = INTERVALS // 4
    assert pace(game) == [opening / safe] * quarter + [(opening + 1) / safe] * 3 * quarter + [1]


def test_a_lost_games_pace_does_not_count_the_mine():
    game = wall()
    lost = game.play(Action.REVEAL, 15, 1000)
    assert lost.over
    assert set(pace(lost)) == {game.position.opened.bit_count() / game.layout.safe.bit_count()}
