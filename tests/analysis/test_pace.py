import pytest

from minesweeper.analysis import pace
from minesweeper.analysis.reasons import Unproven
from minesweeper.logic.budget import Budget
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import SHAPES
from tests.games import (
    HARD_CELL,
    SAFE,
    after,
    coin_toss,
    opened,
    safe_cells,
    timed,
    wall,
    wasteful,
    with_an_easy_cell,
)


def test_the_clock_runs_from_zero_to_the_very_time_of_the_result():
    game = timed(wall(), (1000, Action.REVEAL, 16), (517, Action.REVEAL, 15))
    assert pace.clock_readings(game) == [0, 1000, 1517]


def test_the_clock_of_a_folded_game_starts_where_its_moves_do():
    assert pace.clock_readings(wasteful().fold(2))[:2] == [3300, 3500]


@pytest.mark.parametrize(("hexagonal", "wrap"), SHAPES)
def test_progress_is_the_3bv_solved_at_each_step(hexagonal, wrap):
    game = opened(Setup.named("intermediate", hexagonal, wrap))
    while not game.over:
        game = game.play(Action.REVEAL, safe_cells(game)[0])
    positions = game.positions(game.moves)
    assert pace.progress(game) == [game.layout.three_bv(one.opened) for one in positions]


def test_the_pauses_are_the_five_longest_delays():
    delays = [500, 2000, 440, 900, 700, 3000, 600]
    game = timed(
        wall(), *[(ms, Action.REVEAL, cell) for ms, cell in zip(delays, SAFE, strict=True)]
    )
    assert list(pace.longest_delays(game)) == [5, 1, 3, 4, 6]


def test_the_time_that_a_hand_needs_is_no_pause():
    assert pace.longest_delays(wasteful()) == {0: 3000}


def reasons(game):
    return [pause.reason for pause in pace.pauses(game)]


def test_a_pause_is_named_for_the_move_that_ended_it():
    assert reasons(timed(wall(), (3000, Action.REVEAL, 22))) == [Pattern.COUNT]
    assert reasons(timed(wall(), (3000, Action.REVEAL, 16))) == [Pattern.ONE_TWO_ONE]
    assert reasons(timed(wall(), (3000, Action.FLAG, 17))) == [Pattern.ONE_TWO_ONE]


def test_an_easy_cell_elsewhere_does_not_take_the_blame():
    game = with_an_easy_cell(columns_away=9)
    assert reasons(timed(game, (3000, Action.REVEAL, HARD_CELL))) == [Pattern.ONE_TWO_ONE]


def test_a_proven_flag_has_done_its_patterns_work_and_a_lucky_one_has_not():
    flagged = after(wall(), Action.FLAG, 15)
    assert reasons(timed(flagged, (3000, Action.CHORD, 10))) == [Pattern.FINISHED]
    lucky = after(coin_toss(), Action.FLAG, 20)
    assert reasons(timed(lucky, (3000, Action.REVEAL, 15))) == [Unproven.GUESS]


@pytest.mark.parametrize(
    ("game", "action", "cell"),
    [(coin_toss(), Action.REVEAL, 15), (wall(), Action.REVEAL, 15), (wall(), Action.FLAG, 16)],
    ids=["a coin toss", "a provable mine", "a wrong flag"],
)
def test_a_move_that_no_proof_backs_is_a_guess(game, action, cell):
    assert reasons(timed(game, (3000, action, cell))) == [Unproven.GUESS]


def test_a_pause_that_there_is_no_time_to_name_is_not_called_a_guess(monkeypatch):
    monkeypatch.setattr("minesweeper.analysis.pace.Budget", lambda: Budget(-1))
    assert reasons(wasteful()) == []


def test_flags_that_one_click_placed_together_do_not_shorten_the_usual_delay():
    flags = [(0, Action.FLAG, cell) for cell in (15, 17, 19)]
    assert pace.usual_delay_ms(timed(wall(), (500, Action.REVEAL, 16), *flags)) == 500
