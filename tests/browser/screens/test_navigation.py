"""Going from screen to screen: addresses, Back, the focus, the clock and the way back."""

import json

import pytest
from playwright.sync_api import expect

from minesweeper.rules.cells import first
from tests.browser.engine import expect_offline, ready_tab
from tests.browser.requests import first_held, hold_back
from tests.browser.tab import FAILED_REQUEST, PHONE, stopped_at
from tests.browser.test_learn import puzzle_in, solve, wait_for_a_mistake
from tests.browser.walk import WALK
from tests.chromium import LAN_NAME
from tests.clock import NOON
from tests.games import wall, wasteful


def lose(tab):
    tab.click(15)
    wait_for_a_mistake(tab)


def expect_screen(tab, address, shown):
    expect(tab[shown].first).to_be_visible()
    tab.settle()
    assert tab.page.url.startswith(tab.url + address)


def walk_there_and_back(tab):
    tab.page.evaluate("window.isSamePage = true")
    for control, address, shown in WALK:
        tab[control].press("Enter")
        expect_screen(tab, address, shown)
        expect(tab["h1"]).to_be_focused()
    for _control, address, shown in reversed(WALK[:-1]):
        tab.back()
        expect_screen(tab, address, shown)
    tab.back()
    tab.expect_status("lost")
    tab.page.go_forward()
    expect_screen(tab, *WALK[0][1:])
    assert tab.page.evaluate("window.isSamePage")


def test_every_screen_opens_in_place_and_back_and_forward_retrace_the_way(open_tab):
    tab = open_tab(wall())
    lose(tab)
    walk_there_and_back(tab)


@pytest.mark.slow
def test_so_they_do_on_plain_http_with_the_server_stopped(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url.replace("127.0.0.1", LAN_NAME))
    assert not tab.page.evaluate("isSecureContext")
    own_server.stop()
    lose(tab)
    walk_there_and_back(tab)
    expect_offline(tab, "active")


@pytest.mark.slow
def test_every_screen_outlasts_a_reload_and_opens_in_a_new_tab(open_tab):
    tab = open_tab(wall())
    lose(tab)
    other = tab.sibling()
    for control, address, shown in WALK:
        tab[control].press("Enter")
        expect_screen(tab, address, shown)
        title = tab.page.title()
        tab.page.reload()
        other.page.goto(tab.page.url)
        for each in tab, other:
            expect_screen(each, address, shown)
            assert each.page.title() == title


@pytest.mark.slow
def test_with_a_service_worker_any_address_opens_from_a_cold_start(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url)
    lose(tab)
    review = tab["#review-game"].get_attribute("href")
    own_server.stop()
    tab.page.goto(review)
    expect(tab["#review-headline"]).to_contain_text("lost")
    for _control, address, shown in (WALK[index] for index in (2, 4, 7, 10, 12, 13)):
        tab.page.goto(tab.url + address)
        expect_screen(tab, address, shown)


def test_a_screen_reader_is_told_of_each_screen(open_tab):
    tab = open_tab(wall())
    tab.visit("help")
    expect(tab["#announcer"]).to_have_text("Help – Minesweeper")
    tab.keys("Escape")
    expect(tab["#announcer"]).to_have_text("5 × 5 with 3 mines")


def test_back_and_a_reload_restore_the_scroll_and_a_link_starts_at_the_top(open_tab):
    tab = open_tab(**PHONE)
    tab.visit("learn")
    tab["#to-guessing"].scroll_into_view_if_needed()
    scrolled = tab.page.evaluate("scrollY")
    assert scrolled > 0
    tab["#to-guessing"].click()
    expect(tab["h1"]).to_have_text("Guessing well")
    assert tab.page.evaluate("scrollY") == 0
    for come_back in tab.page.go_back, tab.page.reload:
        come_back()
        expect(tab["#to-guessing"]).to_be_in_viewport()
        assert tab.page.evaluate("scrollY") == scrolled


def test_a_games_clock_runs_only_while_its_screen_is_on_show(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON))
    tab.page.clock.run_for(2000)
    for screen in "learn", "help", "settings", "daily":
        tab.visit(screen)
        tab.page.clock.run_for(60_000)
    tab.visit("game")
    tab.page.clock.run_for(1000)
    expect(tab["#timer"]).to_have_text("3")


def test_a_screen_that_was_given_up_does_not_put_the_clock_back_when_it_fails(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON))
    tab.tolerate(FAILED_REQUEST)
    tab.page.clock.run_for(9000)
    tab.visit("help")
    held = hold_back(tab, "**/learn/")
    tab.button("Learn").click()
    request = first_held(tab, held)
    tab.keys("Escape")
    with tab.page.expect_event("requestfailed"):
        request.abort()
    tab.page.clock.run_for(1000)
    expect(tab["#timer"]).to_have_text("10")


def test_a_drill_and_its_clock_wait_behind_help_and_outlast_a_reload(open_tab, server):
    tab = open_tab(url=server.url + "learn/?drill=1-2", prepare=stopped_at(NOON))
    puzzle = puzzle_in(tab)
    tab.page.clock.run_for(2000)
    tab.visit("help")
    tab.page.clock.run_for(60_000)
    tab.back()
    tab.page.reload()
    assert puzzle_in(tab) == puzzle
    tab.page.clock.run_for(1000)
    solve(tab)
    ((_at, ms),) = json.loads(tab.storage()["minesweeper/learning"])["data"]["drills"]["1-2"]
    assert ms == 3000


@pytest.mark.parametrize("look", [{}, PHONE])
def test_the_way_back_and_escape_lead_to_the_daily_that_was_left(open_tab, look):
    tab = open_tab(wall(), **look)
    tab.start_daily()
    daily, places = tab.game(), set()
    for screen in "statistics", "help", "learn":
        tab.visit(screen)
        places.add(tuple(tab["#way-back"].bounding_box().values()))
    tab["[href$='drill=1-2']"].click()
    expect(tab["#lesson"]).to_be_attached()
    tab.page.reload()
    tab.settle()
    places.add(tuple(tab["#way-back"].bounding_box().values()))
    assert len(places) == 1
    tab.press("Back to the game")
    assert tab.game() == daily
    tab.visit("settings")
    tab.keys("Escape")
    assert (tab.game(), tab.page.url) == (daily, f"{tab.url}daily/")


def test_escape_closes_a_question_or_the_menu_before_it_leaves_the_screen(open_tab):
    tab = open_tab(**PHONE)
    tab.visit("settings")
    for control in "Clear local game data", "Menu":
        tab.press(control)
        tab.keys("Escape")
        expect(tab["dialog[open], :popover-open"]).to_have_count(0)
        expect(tab["h1"]).to_have_text("Settings")


def test_a_phone_is_offered_nothing_that_needs_a_keyboard(open_tab):
    tab = open_tab(**PHONE)
    tab.open_menu()
    expect(tab["#help-link"]).to_be_visible()
    expect(tab["#keys-link"]).to_be_hidden()
    tab.press("Help")
    expect(tab["kbd:visible"]).to_have_count(0)
    tab.visit("settings")
    expect(tab["[name=shortcuts]"]).to_be_hidden()


@pytest.mark.slow
def test_a_review_that_names_its_game_outlasts_the_next_one(open_tab):
    tab = open_tab(wall())
    tab.click(first(wall().layout.mines))
    for control in "Review", "Back to the game", "New game":
        tab.press(control)
    tab.back()
    expect(tab["#review-headline"]).to_contain_text("lost")


@pytest.mark.slow
@pytest.mark.parametrize("look", [{}, PHONE])
def test_without_scripts_a_review_is_stepped_through_and_learn_and_help_are_read(open_tab, look):
    tab = open_tab(wasteful(), java_script_enabled=False, **look)
    for link, caption in (
        ("Review", "The end"),
        ("From the start", "Move 1"),
        ("Next move", "Move 2"),
    ):
        tab.button(link).click()
        expect(tab["#review-caption"]).to_contain_text(caption)
    expect(tab["#review [data-played]"]).to_be_in_viewport()
    for link, shown in ("Learn", ".book"), ("Help", ".ways"):
        tab.open_menu()
        tab.button(link).click()
        expect(tab[shown]).to_be_visible()
