"""The game waits for no other screen's script. Those may come late, or never."""

import pytest
from playwright.sync_api import expect

from tests.browser.requests import hold_back, let_go
from tests.browser.storage import CLEARED, with_only_saved_games
from tests.browser.tab import FAILED_REQUEST
from tests.games import wall, wasteful

NOT_LOADED = "Part of the page did not load. Reload it once the server can be reached."


def open_without(open_tab, scripts, game=None):
    tab = open_tab(game, prepare=lambda page: page.route(scripts, lambda route: route.abort()))
    tab.tolerate(FAILED_REQUEST)
    return tab


def test_a_game_is_played_and_counted_without_the_script_of_any_other_screen(open_tab):
    folders = "review/*,statistics/*,household/*,race/*,home/*,backups/*"
    tab = open_without(
        open_tab, f"**/js/{{{folders},learn/main*,settings/main*,*/roster*}}", wall()
    )
    tab.win()
    tab.page.unroute_all()
    tab.page.reload()
    assert tab.records() == {"custom-5x5-3": (1, 1, True)}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "link", "working"),
    [
        ("review/film.js", "Review", "#review [aria-valuetext]"),
        ("statistics/main.js", "Statistics", "[data-category]"),
        ("players/roster.js", "Players", "#player-form"),
        ("backups/importing.js", "Settings", "#import"),
    ],
)
def test_a_screen_whose_script_never_comes_says_so_and_a_reload_mends_it(
    open_tab, script, link, working
):
    tab = open_without(open_tab, f"**/js/{script}", wasteful())
    tab.file_result()
    tab.press(link)
    expect(tab["#notice"]).to_have_text(NOT_LOADED)
    tab.page.unroute_all()
    tab.page.reload()
    tab.press(link)
    expect(tab[working]).to_be_attached()


@pytest.mark.parametrize("by_link", [True, False])
def test_until_its_script_has_come_statistics_do_not_claim_that_there_are_no_games(
    open_tab, by_link
):
    tab = open_tab(wasteful())
    tab.file_result()
    held = hold_back(tab, "**/statistics/main.js")
    tab.page.goto(tab.url + ("" if by_link else "statistics"), wait_until="domcontentloaded")
    if by_link:
        tab.button("Statistics").click()
    expect(tab["html[data-script=ready]"]).to_be_attached()
    expect(tab["#no-games"]).to_be_hidden()
    let_go(tab, held)
    expect(tab["[data-category]"]).to_be_visible()


@pytest.mark.slow
def test_a_late_script_does_not_take_the_player_from_the_screen_chosen_since(open_tab):
    tab = open_tab()
    held = hold_back(tab, "**/statistics/main.js")
    tab.page.reload(wait_until="domcontentloaded")
    for link in "Statistics", "Help":
        tab.button(link).click()
    expect(tab["h1"]).to_have_text("Help")
    let_go(tab, held)
    tab.settle()
    expect(tab["h1"]).to_have_text("Help")


@pytest.mark.slow
def test_clear_leaves_no_name_though_the_households_script_never_came(open_tab):
    tab = open_without(open_tab, "**/household/sending.js")
    tab.store("signature", {"name": "Ana"})
    for button in "Settings", "Clear local game data", "Yes, delete it all":
        tab.press(button)
    assert with_only_saved_games(tab.storage()) == CLEARED
