from itertools import count

import pytest

from minesweeper.analysis.game_analysis import analyse, appraise_all
from minesweeper.analysis.priorities import Topic, priorities
from minesweeper.formats.recording import IdleClick, Recording
from minesweeper.logic.patterns import Pattern
from minesweeper.logic.review import Grade, appraise_moves
from minesweeper.rules.game import Status
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import started
from tests.games import (
    SAFE,
    after,
    coin_toss,
    opened,
    risky_guess,
    safe_cells,
    timed,
    tricky_endgame,
    wall,
    wasteful,
)


def topics(game, clicks=0):
    return [priority.topic for priority in priorities(analyse(Recording(game, clicks=clicks)))]


def test_what_cost_the_most_time_comes_first_and_two_are_enough():
    assert topics(wasteful()) == [Topic.PATTERN, Topic.UNUSED_FLAGS]
    assert topics(wasteful(), clicks=30) == [Topic.IDLE_CLICKS, Topic.PATTERN]


def test_a_pause_costs_what_it_took_over_the_usual_delay():
    first, _ = priorities(analyse(Recording(wasteful())))
    assert (first.steps, first.cost_ms) == ([0], 2700)


def test_the_move_that_lost_the_game_outranks_any_time():
    lost = timed(wall(), (9000, Action.REVEAL, 16), (200, Action.REVEAL, 15))
    assert topics(lost) == [Topic.FATAL_MOVE, Topic.PATTERN]


def test_a_needless_guess_is_named_though_it_came_off():
    game = opened(Setup.named("beginner"))
    lucky = after(game, Action.REVEAL, *reversed(safe_cells(game)))
    assert lucky.status is Status.WON
    assert topics(lucky)[0] is Topic.NEEDLESS_GUESSES


def test_thinking_over_a_coin_toss_is_time_lost():
    game = timed(coin_toss(), (8000, Action.FLAG, 15), (200, Action.FLAG, 15))
    assert Topic.DITHERING in topics(timed(game, (200, Action.REVEAL, 20)))


def test_the_safest_guess_is_no_fault_even_if_another_wins_more_often():
    analysis = analyse(Recording(tricky_endgame().play(Action.REVEAL, 14)))
    assert analysis.appraisals[-1].better
    assert not analysis.appraisals[-1].is_at_fault


def test_an_even_and_frugal_game_has_nothing_to_work_on():
    assert topics(timed(wall(), *[(500, Action.REVEAL, cell) for cell in SAFE])) == []


def test_clicks_are_the_pages_count_but_never_fewer_than_are_known():
    recording = Recording(wasteful(), (IdleClick(100, 0),))
    assert [analyse(recording._replace(clicks=counted)).clicks for counted in (0, 12)] == [10, 12]
    assert [analyse(recording._replace(clicks=counted)).idle_count for counted in (0, 12)] == [1, 3]


def test_a_forced_guess_with_a_much_safer_alternative_is_named():
    assert topics(risky_guess()) == [Topic.RISKY_GUESS]


def test_a_fatal_move_names_the_pattern_that_would_have_saved_it():
    (fatal,) = priorities(analyse(Recording(wall().play(Action.REVEAL, 17))))
    assert fatal.pattern is Pattern.ONE_TWO_ONE


def test_the_fatal_move_is_judged_even_when_time_runs_out_for_the_rest(monkeypatch):
    hurried = "minesweeper.analysis.game_analysis.appraise_moves"
    monkeypatch.setattr(hurried, lambda game: appraise_moves(game, limit_s=-1))
    monkeypatch.setattr("minesweeper.logic.budget.monotonic", count(step=60).__next__)
    game = started("..... ..... ..... *.*.* ....*", 0)
    appraisals = appraise_all(after(game, Action.REVEAL, 16, 24))
    assert [one.judged.grade for one in appraisals] == [Grade.UNKNOWN, Grade.NEEDLESS]


@pytest.mark.parametrize(
    ("delay_ms", "pause_ms", "is_named"),
    [(500, 500, True), (100, 100, False), (500, 60_000, False)],
)
def test_a_spare_click_leads_only_if_it_cost_a_moment_and_a_share_of_the_game(
    delay_ms, pause_ms, is_named
):
    rest = [(delay_ms, Action.REVEAL, cell) for cell in SAFE[1:]]
    game = timed(wall(), (pause_ms, Action.REVEAL, SAFE[0]), *rest)
    assert (Topic.IDLE_CLICKS in topics(game, clicks=len(SAFE) + 2)) is is_named


def test_a_player_is_not_told_both_to_flag_less_and_to_chord_more():
    flags = [(500, Action.FLAG, cell) for cell in (15, 17, 19)]
    game = timed(wall(), *flags, *[(500, Action.REVEAL, cell) for cell in SAFE])
    assert analyse(Recording(game)).chord_saving
    assert len({Topic.UNUSED_FLAGS, Topic.MISSED_CHORDS} & set(topics(game))) == 1
