"""Choosing a size, a mode and a grid, and playing a fair game."""

import pytest
from playwright.sync_api import expect

from minesweeper.play import categories
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.browser.looks import out_of_sight
from tests.browser.phones import phone
from tests.games import coin_toss, fair, pocket, wall


def chosen(tab):
    return categories.setup_key(tab.game().setup)


def test_a_mode_is_one_click_and_a_level_is_kept_by_the_sizes(open_tab):
    tab = open_tab(wall())
    expect(tab.button("Medium")).to_be_hidden()
    tab.press("No guessing")
    expect(tab["#picker .about"]).to_have_text("Reasoning alone clears the board.")
    tab.button("Medium").press("Enter")
    expect(tab["#level-medium[aria-current=true]"]).to_be_focused()
    tab.keys("2")
    assert chosen(tab) == "intermediate+no-guess+medium"
    tab.page.context.clear_cookies()
    tab.page.reload()
    expect(tab["#tags"]).to_have_text("Intermediate, no guessing (medium)")
    tab.play_with("Hex")
    assert chosen(tab) == "intermediate+hex+no-guess+medium"


def test_presses_that_come_before_their_answers_add_up(open_tab):
    tab = open_tab(wall())
    tab.at_once("#pick-expert", "#mode-fair")
    assert chosen(tab) == "expert+fair"


@pytest.mark.parametrize("scripts", [True, False])
def test_hex_and_wrap_around_come_off_with_one_press(open_tab, scripts):
    tab = open_tab(Game.new(Setup.named("beginner", True, True)), java_script_enabled=scripts)
    for name, left in ("Wrap-around", "Beginner Hex"), ("Hex", "Beginner"):
        tab.button(f"Switch {name} off").press("Enter")
        expect(tab["#tags"]).to_have_text(left)
    expect(tab["#board"]).to_have_attribute("data-height", "9")


def test_on_a_phone_the_menu_stays_open_and_still_for_a_level_and_closes_for_a_size(open_tab):
    tab = phone(open_tab, wall())
    tab.open_menu()
    place = tab.button("Fair").bounding_box()
    for name in "No guessing", "Hard":
        tab.button(name).press("Enter")
        tab.settle()
    assert tab.button("Fair").bounding_box() == place
    tab.pick("pick-expert")
    expect(tab["#menu"]).to_be_hidden()
    assert chosen(tab) == "expert+no-guess+hard"


def test_control_z_undoes_even_without_single_key_shortcuts(open_tab):
    tab = open_tab(wall().play(Action.FLAG, 15).play(Action.FLAG, 17))
    tab.choose("shortcuts", False)
    tab.keys("3", "Control+z", "Meta+z")
    assert tab.game().position == wall().position


def test_typing_replaces_the_first_field_of_the_custom_form(open_tab):
    tab = open_tab(wall())
    tab.press("Custom")
    tab.keys("1", "2", "Enter")
    assert chosen(tab) == "custom-12x5-3"


@pytest.mark.slow
def test_fair_games_and_levels_have_records_of_their_own(open_tab):
    tab = open_tab(fair(coin_toss()))
    tab.click(20)
    tab["#pick-beginner"].click()
    tab.settle()
    tab.pick("mode-no-guess", "level-medium")
    tab.click(0)
    tab.win()
    assert tab.records() == {
        "custom-5x5-5+fair": (1, 1, True),
        "beginner+no-guess+medium": (1, 1, True),
    }


@pytest.mark.slow
def test_on_a_phone_being_spared_shows_as_a_tag_and_covers_nothing(open_tab):
    tab = phone(open_tab, fair(pocket()))
    tab.at_once("#c0")
    expect(tab["#tags"]).to_contain_text("Spared: 1")
    expect(tab["#message"]).to_contain_text("a mine was moved")  # for a screen reader
    assert out_of_sight(tab["#advice"])
