from minesweeper.analysis.report import Topic, priorities, report_on
from minesweeper.formats.replay import IdleClick, Replay
from minesweeper.rules.game import Status
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.games import (
    SAFE,
    after,
    coin_toss,
    opened,
    safe_cells,
    timed,
    tricky_endgame,
    wall,
    wasteful,
)


def topics(game, clicks=0):
    return [priority.topic for priority in priorities(report_on(Replay(game), clicks))]


def test_what_cost_the_most_time_comes_first_and_two_are_enough():
    assert topics(wasteful()) == [Topic.PATTERN, Topic.UNUSED_FLAGS]
    assert topics(wasteful(), clicks=30) == [Topic.IDLE_CLICKS, Topic.PATTERN]


def test_a_pause_costs_what_it_took_over_the_usual_delay():
    first, _ = priorities(report_on(Replay(wasteful()), 0))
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
    report = report_on(Replay(tricky_endgame().play(Action.REVEAL, 14)), 0)
    assert report.appraisals[-1].better
    assert not report.appraisals[-1].is_at_fault


def test_an_even_and_frugal_game_has_nothing_to_work_on():
    assert topics(timed(wall(), *[(500, Action.REVEAL, cell) for cell in SAFE])) == []


def test_clicks_are_the_pages_count_but_never_fewer_than_are_known():
    replay = Replay(wasteful(), (IdleClick(100, 0),))
    assert [report_on(replay, counted).clicks for counted in (0, 12)] == [10, 12]
    assert [report_on(replay, counted).idle_count for counted in (0, 12)] == [1, 3]
