import pytest

from minesweeper.analysis import pace
from minesweeper.logic.budget import Budget
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import SHAPES
from tests.games import SAFE, after, coin_toss, opened, safe_cells, timed, wall, wasteful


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


def test_a_pause_names_the_simplest_deduction_and_not_the_one_played():
    game = after(wall(), Action.REVEAL, 22, 15)  # only the count of mines proves 22
    pause = pace.study_pause(game, 0, 3000, Budget())
    assert pause.pattern is Pattern.ONE_TWO_ONE
    assert pause.simplest.cell in (16, 18)


def test_a_wrong_flag_does_not_change_what_was_simplest():
    game = after(wall(), Action.FLAG, 22).play(Action.REVEAL, 16)
    with_flag, without = (pace.study_pause(game, step, 3000, Budget()) for step in (1, 0))
    assert with_flag.pattern is without.pattern


def test_a_pause_before_a_coin_toss_had_no_deduction():
    game = coin_toss().play(Action.REVEAL, 15)
    pause = pace.study_pause(game, len(game.moves) - 1, 3000, Budget())
    assert (pause.simplest, pause.needed_guess) == (None, True)


def test_a_pause_that_there_is_no_time_to_study_is_not_called_a_guess():
    pause = pace.study_pause(wasteful(), 0, 3000, Budget(-1))
    assert (pause.simplest, pause.needed_guess) == (None, False)


def test_flags_that_one_click_placed_together_do_not_shorten_the_usual_delay():
    flags = [(0, Action.FLAG, cell) for cell in (15, 17, 19)]
    assert pace.usual_delay_ms(timed(wall(), (500, Action.REVEAL, 16), *flags)) == 500
