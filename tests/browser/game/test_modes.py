"""Choosing Classic, No guessing or Fair, and playing a fair game."""

import pytest
from playwright.sync_api import expect

from minesweeper.play import categories
from tests.browser.looks import out_of_sight
from tests.browser.phones import phone
from tests.games import coin_toss, fair, pocket, wall


def chosen(tab):
    return categories.setup_key(tab.game().setup)


def test_a_level_is_chosen_by_keys_and_kept_by_the_presets(open_tab):
    tab = open_tab(wall())
    tab.press("Custom")
    level = tab.page.get_by_label("Level")
    expect(level).to_be_hidden()
    tab.page.get_by_label("Classic").focus()
    tab.keys("ArrowRight", "Tab", "m")
    tab.press("Play")
    tab["#pick-intermediate"].click()
    assert chosen(tab) == "intermediate+no-guess+medium"
    tab.page.context.clear_cookies()
    tab.page.reload()
    expect(tab["#tags"]).to_have_text("Intermediate, no guessing (medium)")
    tab.press("Custom")
    expect(level).to_have_value("medium")
    tab.page.get_by_label("Fair").check()
    tab.press("Play")
    assert chosen(tab) == "intermediate+fair"


@pytest.mark.slow
def test_fair_games_and_levels_have_records_of_their_own(open_tab):
    tab = open_tab(fair(coin_toss()))
    tab.click(20)
    tab["#pick-beginner"].click()
    tab.settle()
    tab.play_with("No guessing", level="medium")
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
    assert out_of_sight(tab["#message"])
