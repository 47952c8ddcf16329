"""Where the system forces its own colours, every state still shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.busy import store_months_of_games
from tests.browser.tab import PHONE
from tests.games import wall

pytestmark = pytest.mark.slow


def style(locator, name):
    return locator.first.evaluate("(one, name) => getComputedStyle(one)[name]", name)


@pytest.mark.parametrize("skin", ["modern", "classic"])
def test_in_a_game(open_tab, skin):
    tab = open_tab(wall(), forced_colors="active", reduced_motion="reduce")
    tab.choose("skin", skin)
    assert style(tab.cell(0), "backgroundColor") != style(tab.cell(15), "backgroundColor")
    assert style(tab["#new-game"], "fontSize") != "0px"
    tab.press("Flag mode")
    tab.pick("mode-no-guess")
    for chosen in "#flag-mode", "#pick-custom", "#mode-no-guess", "#level-any", "#game-link":
        expect(tab[chosen]).to_have_css("outline-style", "solid")
    expect(tab["#mode-fair"]).to_have_css("outline-style", "none")


@pytest.mark.parametrize(("system", "theme"), [("light", "dark"), ("dark", "light")])
def test_in_statistics_players_and_a_review_whatever_the_theme(open_tab, system, theme):
    tab = open_tab(forced_colors="active", color_scheme=system, reduced_motion="reduce")
    store_months_of_games(tab)
    tab.add_players("Ana", "Ben")
    tab.choose("theme", theme)
    ink = style(tab["body"], "color")

    def differ(one, other, name="backgroundColor"):
        return style(tab[one], name) != style(tab[other], name)

    tab.visit("daily")
    expect(tab["#calendar [data-result=won]"].last).to_have_css("background-color", ink)
    assert differ("#household [data-mark=won]", "#household [data-mark=unplayed]", "color")
    assert differ("#household [aria-current]", "#household th", "textDecorationLine")

    tab.open_statistics("Daily")
    assert differ("#categories [aria-current]", "#categories a:not([aria-current])", "color")
    assert differ(".key .line", ".key .dot", "color")
    expect(tab[".split [data-cause=mistake]"]).to_have_css("background-color", ink)

    tab.visit("players")
    assert differ("#roster [aria-pressed=true]", "#roster [aria-pressed=false]", "color")
    assert differ("#roster [data-colour=blue]", "#roster [data-colour=red]")
    expect(tab[".colours :checked"]).to_have_css("border-color", ink)
    tab["#roster [data-renames]"].first.press("Shift+Tab")
    expect(tab["#roster [aria-pressed=true]"]).to_have_css("outline-style", "double")

    tab.page.set_viewport_size(PHONE["viewport"])
    tab.page.goto(f"{tab.url}review?game=g119")
    expect(tab["#timeline .tick"].first).to_have_css("fill", ink)
    tab.press("Summary")
    expect(tab["#review-fold"]).to_have_css("outline-style", "solid")
