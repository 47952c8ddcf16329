"""Accessibility, themes and motion."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from minesweeper.formats import share_code
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Mode, Setup
from tests.browser.looks import audit
from tests.browser.tab import PHONE
from tests.games import nearly_won, wall, wasteful

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark"} | PHONE])
def test_axe_finds_nothing_on_any_screen(open_tab, look):
    tab = open_tab(wall().play(Action.FLAG, 20), reduced_motion="reduce", **look)
    tab.tolerate("status of 404")
    tab.choose("dimFinished", True)
    for button in "Hint", "Show odds":
        tab.press(button)
        audit(tab)
    tab.open_menu()
    audit(tab)
    tab.press("Pause")
    audit(tab)
    tab.press("Resume")
    tab.click(15)
    tab["#outcome summary"].click()
    audit(tab)
    for button in "Review", "Share", "Look at the board":
        tab.press(button)
        audit(tab)
        tab.keys("Escape")
    tab.load(replace(nearly_won(), setup=replace(wall().setup, mode=Mode.NO_GUESS), proven=True))
    tab.click(24)
    expect(tab["#outcome[data-ui-best]"]).to_be_visible()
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


def test_covered_and_open_cells_differ_in_forced_colours(open_tab):
    tab = open_tab(wall(), forced_colors="active")
    colour = "(cell) => getComputedStyle(cell).backgroundColor"
    assert tab.cell(0).evaluate(colour) != tab.cell(15).evaluate(colour)


@pytest.mark.parametrize("forced", ["none", "active"])
def test_a_proofs_numbers_are_dark_on_their_own_colours_in_the_dark_too(open_tab, forced):
    tab = open_tab(wall(), color_scheme="dark", forced_colors=forced, reduced_motion="reduce")
    tab.press("Hint")
    yellow, lilac = "rgb(255, 233, 173)", "rgb(217, 194, 255)"
    for cell, face in (12, yellow), (13, lilac), (14, yellow):
        expect(tab.cell(cell)).to_have_css("background-color", face)
        expect(tab.cell(cell)).to_have_css("color", "rgb(28, 18, 51)")


def test_a_review_with_odds_keeps_a_proofs_shading_in_forced_colours(open_tab):
    tab = open_tab(wall(), forced_colors="active", reduced_motion="reduce")
    tab.click(17)
    tab.press("Review")
    tab.press("Previous move")
    tab["#review"].get_by_label("Odds").check()
    shaded = tab["#review [data-cell='15'][data-odds]"]
    expect(shaded).to_have_css("background-color", "rgb(217, 194, 255)")


def test_the_theme_applies_before_the_page_is_drawn(open_tab):
    tab = open_tab()
    tab.choose("theme", "dark")
    tab.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    tab.page.reload()
    expect(tab["html"]).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "pop"), ("reduce", "none")])
def test_reduced_motion_stops_the_animations(open_tab, motion, animation):
    tab = open_tab(wall().play(Action.FLAG, 15), reduced_motion=motion)
    expect(tab.cell(15).locator(".flag")).to_have_css("animation-name", animation)
