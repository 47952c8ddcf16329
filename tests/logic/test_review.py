import pytest

from minesweeper.logic import review
from minesweeper.logic.review import Grade, grade_moves
from minesweeper.rules.cells import each, first
from minesweeper.rules.moves import Action
from tests import brute_force
from tests.boards import SHAPES, dealt
from tests.games import wall


@pytest.mark.parametrize("shape", SHAPES)
def test_grades_agree_with_brute_force(shape):
    seen = set()
    for layout, _ in brute_force.small_positions(shape, 25):
        if layout.mines.bit_count() > 4:
            continue
        game = dealt(layout).play(Action.REVEAL, first(layout.safe))
        expected = []
        while not game.over:
            chances = brute_force.chances(layout, game.position.opened)
            cell = max(each(layout.safe & ~game.position.opened))
            guess = Grade.FORCED if all(chances.values()) else Grade.NEEDLESS
            expected.append(guess if chances[cell] else Grade.PROVEN)
            game = game.play(Action.REVEAL, cell)
        assert list(grade_moves(game)) == expected
        seen.update(expected)
    assert seen == {Grade.PROVEN, Grade.FORCED, Grade.NEEDLESS}


def test_moves_past_the_time_limit_are_not_judged(monkeypatch):
    monkeypatch.setattr(review, "REVIEW_LIMIT_S", -1)
    game = wall().play(Action.FLAG, 15).play(Action.REVEAL, 16)
    assert list(grade_moves(game)) == [Grade.MARK, Grade.UNKNOWN]
    # Single numbers prove 18 without any counting, and the limit holds for that too.
    assert list(grade_moves(game.play(Action.REVEAL, 18)))[-1] is Grade.UNKNOWN
