"""A slip, or a spell of practice, does not cost the game in progress."""

import pytest
from playwright.sync_api import expect

from minesweeper.formats import share_code
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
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


def test_the_focus_goes_to_the_game_that_was_taken_back(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.keys("ArrowDown", "n")
    tab.button(BACK).press("Enter")
    expect(tab["#board :focus"]).to_have_count(1)


@pytest.mark.slow
def test_a_game_with_real_progress_is_pointed_out_and_then_waits_quietly(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.click(*[15] * 8, button="right")
    tab.keys("n")
    expect(tab["#message"]).to_have_text("Undo brings back your unfinished game.")
    tab.click(*[15] * 8, button="right")
    tab.keys("n")
    expect(tab["#message"]).to_be_empty()
    expect(tab.button("Undo")).to_be_hidden()
    tab.press(BACK)
    assert tab.game().position == UNDER_WAY.position


@pytest.mark.slow
def test_undo_returns_to_a_quick_restart_and_the_link_to_the_real_game(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.click(*[15] * 8, button="right")
    tab.at_once("#pick-expert")
    tab.click(200)
    restart = tab.game()
    tab.keys("n", "u")
    assert tab.game() == restart
    tab.keys("n")
    tab.press(BACK)
    assert tab.game().position == UNDER_WAY.position


@pytest.mark.slow
def test_the_game_waits_for_as_long_as_another_board_is_practised(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.page.goto(f"{tab.url}?board={share_code.encode(opened(Setup.named('beginner')))}")
    tab.button("Play this board").click()
    expect(tab["#status"]).to_have_attribute("data-practice", "true")
    tab.keys(*"h" * 10)
    tab.press(BACK)
    assert tab.game() == UNDER_WAY


@pytest.mark.slow
def test_going_back_from_a_replay_is_assisted_once_it_has_taught_something(open_tab):
    tab = open_tab(UNDER_WAY)
    for button in "Replay", "Replay", BACK:
        tab.press(button)
    assert tab.game() == UNDER_WAY
    tab.press("Replay")
    tab.click(18)
    tab.press(BACK)
    assert tab.game() == UNDER_WAY.assist()


@pytest.mark.slow
def test_a_replay_does_not_cost_the_daily(open_tab):
    tab = open_tab()
    tab.start_daily()
    tab.press("Replay")
    tab.keys(*"h" * 10)
    tab.press("Replay")
    tab.win()
    tab.press(BACK)
    assert tab.game().practice
    tab.button(BACK).press("Enter")  # another click so soon would be a double click
    tab.win()
    assert tab.records() == {"daily": (1, 1, False)}


@pytest.mark.slow
@pytest.mark.parametrize("hint", [False, True])
def test_a_double_click_on_undo_brings_the_game_back_as_it_was(open_tab, hint):
    tab = open_tab(UNDER_WAY)
    tab.keys("n", *"h" * hint)
    tab.button("Undo").hover()
    for count in 1, 2:
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)
        tab.settle()
    assert tab.game() == UNDER_WAY


@pytest.mark.slow
def test_a_held_u_stops_at_the_game_that_came_back_and_a_fresh_one_undoes(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.keys("n")
    for _ in range(3):
        tab.page.keyboard.down("u")
        tab.settle()
    tab.page.keyboard.up("u")
    assert tab.game() == UNDER_WAY
    tab.keys("u")
    tab.expect_cell(16, "hidden")


@pytest.mark.slow
def test_a_replay_that_was_never_played_teaches_nothing(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.press("Replay")
    tab.keys("n")
    tab.click(15, button="right")
    tab.press(BACK)
    assert tab.game() == UNDER_WAY


@pytest.mark.slow
def test_undo_in_a_stale_tab_takes_nothing_back(open_tab):
    tab = open_tab(UNDER_WAY)
    tab.press("Replay")
    tab.sibling().click(18)
    tab.keys("u")
    expect(tab["#message"]).to_contain_text("another tab")
    tab.expect_cell(18, "open")
