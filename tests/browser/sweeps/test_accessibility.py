"""Accessibility."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from minesweeper.formats import share_code
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Mode, Setup
from tests.browser.looks import audit
from tests.browser.tab import PHONE
from tests.games import nearly_won, opened, wall, wasteful

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark"} | PHONE])
def test_axe_finds_nothing_on_any_screen(open_tab, look):
    tab = open_tab(wall().play(Action.FLAG, 20), reduced_motion="reduce", **look)
    tab.tolerate("status of 404")
    tab.choose("dimFinished", True)
    for button in "Hint", "Why?", "Show odds":
        tab.press(button)
        audit(tab)
    tab.open_menu()
    audit(tab)
    tab.press("Pause")
    audit(tab)
    tab.press("Resume")
    tab.click(15)
    audit(tab)
    if "is_mobile" in look:
        tab.press("More")
    tab["#outcome summary"].click()
    audit(tab)
    for button in "Share", "Review":
        tab.press(button)
        audit(tab)
        tab.keys("Escape")
    tab.load(replace(nearly_won(), setup=replace(wall().setup, mode=Mode.NO_GUESS), proven=True))
    tab.click(24)
    expect(tab["[data-best]"].first).to_be_visible()
    audit(tab)
    tab.open_menu()
    tab.press("Custom")
    audit(tab)
    tab.keys("Escape")
    for screen in "help", "statistics", "load", "players", "settings":
        tab.visit(screen)
        audit(tab)
    tab.press("Clear local game data")
    audit(tab)
    for path in (
        "daily/",
        "help/keys",
        "daily/review",
        "nowhere",
        f"?board={share_code.encode(wall())}",
    ):
        tab.page.goto(tab.url + path)
        tab.settle()
        audit(tab)


@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark"} | PHONE])
def test_axe_finds_nothing_in_a_full_review_or_full_statistics(open_tab, look):
    tab = open_tab(wasteful(), reduced_motion="reduce", **look)
    rows = [
        [result, 0, "custom-5x5-3", result, 9000, 8, 9, "keys", ""] for result in ("won", "lost")
    ]
    tab.store("history", rows)
    tab.file_result()
    tab.press("Review")
    for button in "Pin", "Previous move", *(["Summary"] if "is_mobile" in look else []):
        tab.press(button)
        audit(tab)
    tab.keys("Escape")
    tab.open_statistics("5 × 5 with 3 mines")
    tab["#trends summary"].click()
    audit(tab)


def test_at_200_percent_zoom_the_page_does_not_scroll_sideways(open_tab):
    tab = open_tab(Game.new(Setup.named("expert")), viewport={"width": 640, "height": 360})
    assert tab["html"].evaluate("(html) => html.scrollWidth <= html.clientWidth")
    tab.click(479)
    tab.expect_cell(479, "open")


def test_on_a_rotated_board_a_sentence_gives_the_row_and_column_that_the_cell_has_there(open_tab):
    tab = open_tab(opened(Setup.named("expert"), 200), **PHONE)
    tab.press("Hint")
    place = tab["#board[data-rotated] [data-hint]"].get_attribute("aria-label").partition(":")[0]
    expect(tab["#message"]).to_have_text(f"This cell ({place.lower()}) is safe.")
