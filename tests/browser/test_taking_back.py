"""A slip, or a spell of practice, does not cost the game in progress."""

from datetime import timedelta

from playwright.sync_api import expect

from minesweeper.formats import share_code
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.browser.tab import NOON, stopped_at
from tests.games import opened, wall

BACK = "Back to my unfinished game"
UNDER_WAY = wall().play(Action.REVEAL, 16)


def test_a_new_game_can_be_taken_back_even_after_a_second_slip_and_a_reload(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.keys("n", "n")
    tab.page.reload()
    tab.press(BACK)
    tab.expect_cell(16, "open")
    expect(tab.button(BACK)).to_be_hidden()
    tab.keys("n", "u")
    tab.expect_cell(16, "open")


def test_a_game_with_real_progress_is_pointed_out_until_the_next_has_some(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.click(*[15] * 8, button="right")
    tab.keys("n")
    expect(tab["#message"]).to_have_text("Undo brings back your unfinished game.")
    tab.click(*[15] * 8, button="right")
    expect(tab.button(BACK)).to_be_hidden()


def test_the_game_waits_for_as_long_as_another_board_is_practised(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.page.goto(f"{tab.url}?board={share_code.encode(opened(Setup.named('beginner')))}")
    tab.button("Play this board").click()
    expect(tab["#status"]).to_have_attribute("data-practice", "true")
    tab.keys(*"h" * 10)
    tab.press(BACK)
    assert tab.game() == UNDER_WAY


def test_going_back_from_a_replay_is_assisted_once_it_has_taught_something(open_tab):
    tab = open_tab(UNDER_WAY)
    for button in "Replay", "Replay", BACK:
        tab.press(button)
    assert tab.game() == UNDER_WAY
    tab.press("Replay")
    tab.click(18)
    tab.press(BACK)
    assert tab.game() == UNDER_WAY.assist()


def test_a_replay_does_not_cost_the_daily(open_tab):
    tab = open_tab()
    tab.start_daily()
    tab.press("Replay")
    tab.keys(*"h" * 10)
    tab.press("Replay")
    tab.win()
    tab.press(BACK)
    assert tab.game().practice
    tab.press(BACK)
    tab.win()
    assert tab.records() == {"daily": (1, 1, False)}


def test_undo_does_not_leave_todays_daily_for_yesterdays(open_tab):
    tab = open_tab(prepare=stopped_at(NOON), timezone_id="UTC")
    tab.start_daily()
    tab.page.clock.fast_forward("24:00:00")
    tab.press("Start today’s board")
    tab.keys("u")
    assert tab.game().day == NOON.date() + timedelta(1)


def test_a_daily_with_real_progress_is_given_up_only_when_asked(open_tab):
    tab = open_tab(prepare=stopped_at(NOON), timezone_id="UTC")
    tab.start_daily()
    tab.keys(*"h" * 10)
    tab.page.clock.fast_forward("24:00:00")
    tab.page.once("dialog", lambda question: question.dismiss())
    tab.press("Start today’s board")
    assert tab.game().day == NOON.date()
    tab.page.once("dialog", lambda question: question.accept())
    tab.press("Start today’s board")
    assert tab.game().day == NOON.date() + timedelta(1)


def test_a_replay_that_was_never_played_teaches_nothing(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.press("Replay")
    tab.keys("n")
    tab.click(15, button="right")
    tab.press(BACK)
    assert tab.game() == UNDER_WAY


def test_undo_in_a_stale_tab_takes_nothing_back(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.press("Replay")
    tab.sibling().click(18)
    tab.keys("u")
    expect(tab["#message"]).to_contain_text("another tab")
    tab.expect_cell(18, "open")
