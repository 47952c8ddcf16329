"""A game outlives reloads, other tabs and a silent server."""

import re
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Mode, Setup
from tests.browser.tab import FAILED_REQUEST
from tests.games import after, opened, wall


def test_a_reload_and_the_back_button_resume_the_game(open_tab):
    tab = open_tab(wall())
    tab.click(16)
    tab.page.reload()
    tab.click(18)
    tab.page.goto(tab.url + "help")
    tab.page.go_back()
    assert tab.game().position == after(wall(), Action.REVEAL, 16, 18).position


def test_a_stale_tab_is_brought_up_to_date_instead_of_playing(open_tab):
    stale = open_tab(wall())
    stale.sibling().click(16)
    stale.click(15)
    expect(stale["#message"]).to_contain_text("another tab")
    assert stale.game().position == wall().play(Action.REVEAL, 16).position


@pytest.mark.slow
def test_a_stale_tab_cannot_go_back_from_a_game_that_another_has_played_on(open_tab):
    stale = open_tab(wall())
    stale.keys("n")
    stale.sibling().click(15, button="right")
    stale.at_once("#take-back")
    expect(stale["#message"]).to_contain_text("another tab")
    stale.expect_cell(15, "flag")


@pytest.mark.slow
def test_moves_and_the_clock_are_held_until_the_server_is_back(open_tab, own_server):
    tab = open_tab(wall(), own_server.url)
    tab.tolerate(FAILED_REQUEST)
    tab.records()
    own_server.stop()
    tab.cell(15).click(button="right")
    tab.cell(10).click()
    expect(tab["#message"]).to_contain_text("held until it does")
    read_clock = "clock/timer.js", "(timer) => timer.elapsedMs()"
    held_at = tab.run(*read_clock)
    tab.page.wait_for_event("requestfailed")
    assert tab.run(*read_clock) == held_at
    own_server.start()
    tab.expect_cell(16, "open")
    expect(tab["#message"]).to_be_empty()


def test_a_move_whose_answer_was_lost_is_not_applied_twice(open_tab):
    tab = open_tab(wall())
    tab.tolerate(FAILED_REQUEST)

    def deliver_and_lose_the_answer(route):
        route.fetch()
        route.abort()

    tab.route("**/gesture", deliver_and_lose_the_answer, times=1)
    tab.click(15, button="right")
    assert [move.cell for move in tab.game().moves] == [15]
    expect(tab["#message"]).to_be_empty()


def test_with_cookies_refused_the_game_plays_on(open_tab):
    def drop_cookies(route):
        response = route.fetch()
        tab.page.context.clear_cookies()
        headers = {name: value for name, value in response.headers.items() if name != "set-cookie"}
        route.fulfill(response=response, headers=headers)

    tab = open_tab()
    tab.route(lambda url: "/static/" not in url, drop_cookies)
    tab.click(1, 2, 3, button="right")
    tab.page.reload()
    tab.expect_cell(3, "flag")
    tab.click(1, 2, 3, button="right")
    tab.click(70)
    tab.win()


def test_the_custom_form_names_a_wrong_field_and_remembers_good_ones(open_tab):
    tab = open_tab(wall())
    tab.tolerate("status of 400")
    tab["#pick-custom"].click()
    for name, value in ("width", " 20 "), ("height", "10"), ("mines", "500"):
        tab[f"#custom-{name}"].fill(value)
    tab.keys("Enter")
    expect(tab["#custom-error"]).to_contain_text("mines must be a whole number from 1 to 199")
    assert tab.game() == wall()
    tab["#custom-mines"].fill("50")
    tab["#custom-height"].fill("99")
    tab["#custom-mines"].press("Enter")
    expect(tab["#custom-height[aria-invalid=true]"]).to_be_focused()
    tab["#custom-height"].fill("10")
    expect(tab["#density"]).to_contain_text("25.0 %")
    tab.keys("Enter")
    expect(tab["#board"]).to_have_attribute("data-mines", "50")
    tab["#pick-expert"].click()
    tab.settle()
    tab.press("Custom")
    expect(tab["#custom-width"]).to_have_value("30")
    tab.press("20×10 · 50")
    expect(tab["#custom-width"]).to_have_value("20")


@pytest.mark.slow
def test_the_setup_outlives_the_cookie(open_tab):
    tab = open_tab()
    tab.play_with("Hex", "Wrap-around")
    expect(tab["#pick-beginner"]).to_contain_text("9×10")
    tab.page.context.clear_cookies()
    tab.page.reload()
    expect(tab["#board"]).to_have_attribute("data-height", "10")


@pytest.mark.slow
def test_a_click_is_not_played_on_a_board_that_arrived_after_it(open_tab):
    tab = open_tab(wall())
    tab.at_once("#new-game")
    tab.at_once("#take-back", "#c15")
    assert tab.game() == wall()


@pytest.mark.slow
def test_every_click_that_follows_a_new_game_is_played_on_it(open_tab):
    tab = open_tab(opened(Setup(Grid(30, 16), 200)))
    posted = []
    tab.page.on("request", lambda request: request.method == "POST" and posted.append(request))
    tab.at_once("#new-game", "#c0", "#c1", "#c30")
    sent = [parse_qs(request.post_data).get("gesture", request.url) for request in posted]
    assert sent == [f"{tab.url}new", ["open 0", "open 1", "open 30"]]
    tab.expect_cell(30, "open")


def test_if_a_script_does_not_arrive_the_plain_forms_take_over(open_tab):
    tab = open_tab(wall(), prepare=lambda page: page.route("**/touch.js", lambda r: r.abort()))
    tab.tolerate(FAILED_REQUEST)
    tab.cell(16).click()
    tab.expect_cell(16, "open")


@pytest.mark.slow
def test_a_preset_keeps_the_options(open_tab):
    tab = open_tab()
    tab.play_with("Hex")
    tab.at_once("#pick-expert")
    assert tab.game().setup == Setup.named("expert", hexagonal=True)


@pytest.mark.slow
def test_a_page_fetched_just_before_an_answer_catches_up(open_tab):
    tab = open_tab(wall())
    older_page = tab.page.request.get(tab.url).text()
    tab.click(16)
    tab.route(tab.url, lambda route: route.fulfill(body=older_page, content_type="text/html"))
    tab.page.reload()
    tab.expect_cell(16, "open")


@pytest.mark.slow
def test_a_two_second_deal_is_not_mistaken_for_a_hang(open_tab):
    tab = open_tab(Game.new(Setup(Grid(9, 9), 78, mode=Mode.NO_GUESS)))
    failed = []
    tab.page.on("requestfailed", lambda request: failed.append(request.url))
    tab.click(40)
    expect(tab["#message"]).to_contain_text("may need a guess")
    assert failed == []


def test_the_order_of_the_pages_imports_means_nothing(open_tab):
    def reverse_imports(route):
        script = route.fetch().text()
        imports = re.findall(r"^import [^;]*;\n", script, re.MULTILINE)
        body = script.replace("".join(imports), "".join(reversed(imports)))
        assert body != script
        route.fulfill(content_type="text/javascript", body=body)

    tab = open_tab(wall(), prepare=lambda page: page.route("**/js/main.js", reverse_imports))
    tab.keys("n", "u")
    tab.win()
    expect(tab["#standing"]).to_have_text("New best time!")
