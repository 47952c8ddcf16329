"""The scripts that a first move does not wait for may come late, or never."""

import pytest
from playwright.sync_api import expect

from tests.browser.requests import hold_back, let_go
from tests.browser.storage import CLEARED, with_only_saved_games
from tests.browser.tab import FAILED_REQUEST
from tests.games import wall, wasteful

NOT_LOADED = "Part of the page did not load. Reload it once the server can be reached."
SHOWN_NOTICE = ".not-loaded:not([hidden])"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("screen", "button", "filled"),
    [("statistics", "Statistics", "[data-category]"), ("review", "Review", "[aria-valuetext]")],
)
def test_a_screen_that_opens_before_its_script_has_come_is_filled_then(
    open_tab, screen, button, filled
):
    tab = open_tab(wasteful())
    tab.file_result()
    held = hold_back(tab, f"**/{screen}/main.js")
    tab.page.reload(wait_until="domcontentloaded")
    tab.button(button).click()
    expect(tab[f"#{screen}[aria-busy=true]"]).to_be_visible()
    expect(tab[f"#{screen} {filled}"]).to_have_count(0)
    let_go(tab, held)
    expect(tab[f"#{screen}:not([aria-busy]) {filled}"]).to_have_count(1)


def test_until_its_script_has_come_statistics_do_not_claim_that_there_are_no_games(open_tab):
    tab = open_tab(wasteful())
    tab.file_result()
    held = hold_back(tab, "**/statistics/main.js")
    tab.page.reload(wait_until="domcontentloaded")
    tab.button("Statistics").click()
    expect(tab["#statistics :is(p, button):visible"]).to_have_text(["", "Loading…"])
    let_go(tab, held)
    expect(tab["#statistics [data-category]"]).to_be_visible()
    expect(tab["#statistics-loading"]).to_be_hidden()


def open_without(open_tab, script, game):
    def lose_it_once(page):
        page.route(f"**/js/{script}", lambda route: route.abort(), times=1)

    tab = open_tab(game, prepare=lose_it_once)
    tab.tolerate(FAILED_REQUEST)
    expect(tab[SHOWN_NOTICE]).to_have_count(1)
    return tab


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "button", "working"),
    [
        ("review/film.js", "Review", "#review [aria-valuetext]"),
        ("statistics/main.js", "Statistics", "#statistics [data-category]"),
        ("players/roster.js", "Players", "#player-form"),
        ("backups/main.js", "Settings", "#import:enabled"),
    ],
)
def test_a_dialog_whose_script_never_comes_says_so_and_a_reload_mends_it(
    open_tab, script, button, working
):
    tab = open_without(open_tab, script, wasteful())
    tab.file_result()
    tab.press(button)
    expect(tab["dialog[open]"].get_by_text(NOT_LOADED)).to_be_visible()
    expect(tab["dialog[open]"]).to_have_accessible_description(NOT_LOADED)
    expect(tab[f"{working}:visible"]).to_have_count(0)

    tab.page.reload()
    tab.press(button)
    expect(tab[working]).to_be_visible()
    expect(tab[SHOWN_NOTICE]).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["review", "statistics"])
def test_a_screen_without_its_script_offers_only_to_close(open_tab, screen):
    tab = open_without(open_tab, f"{screen}/main.js", wasteful())
    tab.press(screen.title())
    expect(tab[f"#{screen} button:visible"]).to_have_accessible_name("Close")


def test_a_game_that_is_won_without_the_statistics_script_still_counts(open_tab):
    tab = open_without(open_tab, "statistics/main.js", wall())
    tab.win()
    tab.page.reload()
    assert tab.records() == {"custom-5x5-3": (1, 1, True)}


@pytest.mark.slow
def test_a_fault_in_a_script_is_not_taken_for_a_lost_connection(open_tab):
    tab = open_tab()
    tab.tolerate("reading 'imported'")
    broken = {"content_type": "text/javascript", "body": "null.imported"}
    tab.route("**/backups/main.js", lambda route: route.fulfill(**broken))
    with tab.page.expect_event("pageerror") as raised:
        tab.page.reload()
    assert "reading 'imported'" in raised.value.message


@pytest.mark.slow
def test_clear_leaves_no_name_though_the_households_script_never_came(open_tab):
    tab = open_tab(prepare=lambda page: page.route("**/household/*", lambda route: route.abort()))
    tab.tolerate(FAILED_REQUEST)
    tab.store("signature", {"name": "Ana"})
    for button in "Settings", "Clear local game data", "Yes, delete it all":
        tab.press(button)
    assert with_only_saved_games(tab.storage()) == CLEARED
