from dataclasses import replace

import pytest

from minesweeper.logic import review
from minesweeper.logic.budget import Budget
from minesweeper.logic.odds import find_odds
from minesweeper.logic.review import Grade, appraise, appraise_moves, judge, judge_moves
from minesweeper.rules.cells import cells_of, each, first, only
from minesweeper.rules.moves import Action
from minesweeper.rules.position import Position
from tests import brute_force
from tests.boards import SHAPES, dealt
from tests.brute_guessing import Knowledge, late_positions
from tests.games import tricky_endgame, wall


def grades(game):
    return [judged.grade for judged in judge_moves(game, review.REVIEW_LIMIT_S)]


@pytest.mark.slow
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
            is_forced = cell in Knowledge(layout, game.position.opened).forced()
            guess = Grade.FORCED if is_forced else Grade.NEEDLESS
            expected.append(guess if chances[cell] else Grade.PROVEN)
            game = game.play(Action.REVEAL, cell)
        assert (grades(game)) == expected
        seen.update(expected)
    assert seen == {Grade.PROVEN, Grade.FORCED, Grade.NEEDLESS}


@pytest.mark.parametrize("shape", SHAPES)
def test_opening_a_provable_mine_is_a_mistake_even_with_no_safe_cell(shape):
    stalled_with_a_mine = 0
    for layout, opened in brute_force.small_positions(shape, 60):
        chances = brute_force.chances(layout, opened)
        while safe := cells_of(cell for cell, chance in chances.items() if not chance):
            opened |= safe
            chances = brute_force.chances(layout, opened)
        odds = find_odds(layout.clues(opened), Budget())
        for cell, chance in chances.items():
            judged = judge(only(cell), odds)
            expected = (Grade.NEEDLESS, True) if chance == 1 else (Grade.FORCED, False)
            assert (judged.grade, judged.is_mistake) == expected
            stalled_with_a_mine += chance == 1
    assert stalled_with_a_mine


def test_a_chord_is_judged_by_all_the_chances_that_it_takes():
    outcomes = set()
    for known in late_positions(SHAPES[0], 60, stalled=True):
        game = replace(dealt(known.layout), position=Position(known.opened))
        for number in known.clues.numbers:
            cells = set(list(each(number.covered & ~cells_of(known.mines)))[:2])
            risk = sum(bool(mines & cells) for mines in known.layouts) / len(known.layouts)
            if len(cells) == 2:
                appraised = appraise(game, cells_of(cells), Budget())
                assert appraised.judged.risk == pytest.approx(risk)
                assert appraised.judged.is_mistake == (risk == 1)
                if max(map(known.risk, cells)) + 1e-9 < risk < 1:
                    assert appraised.better.rival_risk == pytest.approx(risk)
                outcomes.add(appraised.judged.grade)
    assert outcomes == {Grade.FORCED, Grade.NEEDLESS}


def test_a_slow_search_for_better_guesses_costs_no_move_its_grade(monkeypatch):
    searches = []
    monkeypatch.setattr(review, "better_guess", lambda *_: searches.append(1))
    monkeypatch.setattr(review, "monotonic", lambda: 1000 * len(searches))
    moves = appraise_moves(tricky_endgame(), limit_s=600)
    assert [move.judged.grade for move in moves] == (grades(tricky_endgame()))
    assert len(searches) == 1
    assert not any(move.is_faultless for move in moves if move.judged.grade is Grade.FORCED)


def test_moves_past_the_time_limit_are_not_judged(monkeypatch):
    monkeypatch.setattr(review, "REVIEW_LIMIT_S", -1)
    game = wall().play(Action.FLAG, 15).play(Action.REVEAL, 16)
    assert (grades(game)) == [Grade.MARK, Grade.UNKNOWN]
    # Single numbers prove 18 without any counting, and the limit holds for that too.
    assert (grades(game.play(Action.REVEAL, 18)))[-1] is Grade.UNKNOWN


def test_a_move_can_be_judged_before_it_is_made():
    assert appraise(wall(), only(16), Budget()).judged.grade is Grade.PROVEN
    assert appraise(wall(), only(15), Budget()).judged.risk == 1
