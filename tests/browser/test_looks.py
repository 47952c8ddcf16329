"""Accessibility, and a layout that holds still."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from minesweeper.formats import share_code
from minesweeper.rules.cells import each, first
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.browser.tab import PHONE
from tests.games import opened, wall


def audit(tab):
    violations = Axe().run(tab.page).response["violations"]
    assert [(v["id"], [node["target"] for node in v["nodes"]]) for v in violations] == []


@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark"} | PHONE])
def test_axe_finds_nothing_on_any_screen(open_tab, look):
    tab = open_tab(wall().play(Action.FLAG, 20), reduced_motion="reduce", **look)
    tab.tolerate("status of 404")
    for button in "Hint", "Show odds", "Pause":
        tab.press(button)
        audit(tab)
    tab.press("Resume")
    tab.click(15)
    expect(tab["#standing"]).not_to_be_empty()
    audit(tab)
    openers = ["#review-game", "#share-game", "#pick-custom", "[aria-label=Help]"]
    openers += [f"[data-opens={name}]" for name in ("statistics", "load", "keys", "settings")]
    for opener in openers:
        tab.keys("Escape")
        tab[opener].click()
        expect(tab["dialog[open], :popover-open"]).to_be_visible()
        audit(tab)
    tab.press("Clear local game data")
    audit(tab)
    for path in "daily/", "help", "nowhere", f"?board={share_code.encode(wall())}":
        tab.page.goto(tab.url + path)
        audit(tab)


def test_expert_and_its_controls_fit_1280_by_720(open_tab):
    tab = open_tab(opened(Setup.named("expert")), viewport={"width": 1280, "height": 720})
    tab.click(first(tab.game().layout.mines))
    for part in "#picker", ".bar", "#board", ".tools", "#message", "#outcome":
        expect(tab[part]).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("screen", [{}, PHONE])
def test_nothing_shifts_for_a_message_or_the_end_of_a_game(open_tab, screen):
    tab = open_tab(wall(), **screen)

    def boxes():
        return [tab[part].bounding_box() for part in ("#board", "#timer", "#new-game", ".tools")]

    before = boxes()
    tab.press("Hint")
    assert boxes() == before
    tab.click(15)
    assert boxes() == before


def test_at_200_percent_zoom_the_page_does_not_scroll_sideways(open_tab):
    tab = open_tab(Game.new(Setup.named("expert")), viewport={"width": 640, "height": 360})
    assert tab["html"].evaluate("(html) => html.scrollWidth <= html.clientWidth")
    tab.click(479)
    tab.expect_cell(479, "open")


def test_covered_and_open_cells_differ_in_forced_colours(open_tab):
    tab = open_tab(wall(), forced_colors="active")
    colour = "(cell) => getComputedStyle(cell).backgroundColor"
    assert tab.cell(0).evaluate(colour) != tab.cell(15).evaluate(colour)


def test_the_theme_applies_before_the_page_is_drawn(open_tab):
    tab = open_tab()
    tab.choose("theme", "dark")
    tab.page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    tab.page.reload()
    expect(tab["html"]).to_have_css("color-scheme", "dark")


def test_below_a_tall_board_the_verdict_and_the_result_are_in_view(open_tab):
    tab = open_tab(opened(Setup(Grid(30, 40), 200)))
    tab.click(first(tab.game().layout.mines))
    for part in "#message", "#outcome":
        expect(tab[part]).to_be_in_viewport(ratio=1)


def test_a_page_scrolled_to_its_end_holds_still_when_a_message_goes(open_tab):
    tab = open_tab(opened(Setup.named("expert")), **PHONE)
    tab.press("Hint")
    tab.page.evaluate("() => scrollTo(0, 10000)")
    before = tab["#board"].bounding_box()
    tab.at_once("[data-hint]")
    expect(tab["#message"]).to_be_empty()
    assert tab["#board"].bounding_box() == before


def test_on_a_phone_the_verdict_never_covers_the_mine(open_tab):
    game = opened(Setup.named("expert"))
    tab = open_tab(game, **PHONE)
    bar_top = tab[".bar"].bounding_box()["y"]
    mine = next(c for c in each(game.layout.mines) if -50 < tab.centre(c)[1] - bar_top < -5)
    tab.at_once(f"#c{mine}")
    expect(tab["#message"]).to_be_in_viewport(ratio=1)
    on_top = "([x, y]) => document.elementFromPoint(x, y).dataset.state"
    assert tab.page.evaluate(on_top, tab.centre(mine)) == "exploded"


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "pop"), ("reduce", "none")])
def test_reduced_motion_stops_the_animations(open_tab, motion, animation):
    tab = open_tab(wall().play(Action.FLAG, 15), reduced_motion=motion)
    expect(tab.cell(15).locator(".flag")).to_have_css("animation-name", animation)
