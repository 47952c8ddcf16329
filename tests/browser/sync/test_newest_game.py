"""The device's record of a game outlasts other installations, lost cookies and proxies."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from minesweeper.rules.moves import Action
from tests.browser.engine import STORED, expect_nothing_stored, expect_offline, ready_tab
from tests.browser.requests import hold_back, let_go
from tests.browser.storage import CLEARED, with_only_saved_games
from tests.browser.tab import FAILED_REQUEST, PHONE, stop_clock, stopped_at
from tests.clock import NOON
from tests.games import after, safe_cells, wall
from tests.server import KEY

UNDER_WAY = wall().play(Action.REVEAL, 16)


class NotFound(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(404)

    def do_POST(self):
        self.send_error(404)


@contextmanager
def answering_404(port):
    """As Traefik does for a container that has stopped."""
    with ThreadingHTTPServer(("127.0.0.1", port), NotFound) as proxy:
        Thread(target=proxy.serve_forever, kwargs={"poll_interval": 0.02}).start()
        try:
            yield
        finally:
            proxy.shutdown()


def restart_with_key(server, key):
    server.stop()
    server.environment["MINESWEEPER_SECRET_KEY"] = key
    server.start()


@pytest.mark.slow
@pytest.mark.parametrize("key", [KEY, "the other installation's key"])
def test_two_installations_on_one_host_each_keep_their_game(open_tab, own_server, key):
    restart_with_key(own_server, key)
    tab = open_tab(wall())
    tab.click(16)
    other = tab.sibling()
    other.page.goto(own_server.url)
    other["#pick-expert"].click()
    other.click(200)
    theirs = other.game()
    tab.page.reload()
    assert tab.game().position == UNDER_WAY.position
    other.page.reload()
    assert other.game() == theirs
    tab.click(18)
    assert tab.game().position == UNDER_WAY.play(Action.REVEAL, 18).position
    expect(tab["#message"]).to_be_empty()


@pytest.mark.slow
@pytest.mark.parametrize("key", [KEY, "the other installation's key"])
def test_another_installations_cookie_is_no_best_time_and_no_damage(open_tab, own_server, key):
    restart_with_key(own_server, key)
    tab = open_tab(wall())
    tab.win()
    tab.start_daily()
    tab.page.goto(own_server.url)
    assert tab.records() == {}
    assert "could not be read" not in tab["#message"].inner_text()
    tab.at_once("#daily-link")
    assert "could not be read" not in tab["#message"].inner_text()
    tab.page.goto(tab.url)
    assert tab.records() == {"custom-5x5-3": (1, 1, True)}


def test_a_game_that_is_only_in_the_other_cookie_is_there_without_the_server(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url)
    tab.start_daily()
    tab.click(safe_cells(tab.game())[0])
    daily = tab.game()
    tab.page.goto(tab.url + "help")
    tab.page.evaluate("localStorage.clear()")  # as Safari does
    tab.page.goto(tab.url)
    expect_offline(tab, "ready")
    own_server.stop()
    tab.at_once("#daily-link")
    assert tab.game() == daily


@pytest.mark.parametrize("look", [{}, PHONE])
def test_a_page_that_waits_for_its_game_hides_only_that(open_tab, look):
    tab = open_tab(wall(), **look)  # under Save-Data, so without an engine
    tab.click(15)
    lost = tab.page.context.cookies()
    tab.keys("n")
    tab.visit("settings")
    tab["[name=playOn]"].select_option("always")
    tab.page.context.add_cookies(lost)
    tab.page.goto(tab.url)
    expect(tab["#message"]).to_contain_text("cannot start on this device", use_inner_text=True)
    for part in "#board", "#status", "#outcome", "#picker":
        expect(tab[part]).to_be_hidden()
    tab.open_menu()
    tab.button("Settings").click()
    tab["[name=playOn]"].select_option("away")
    tab.press("Back to the game")
    expect(tab["#board"]).to_be_visible()
    tab.expect_status("ready")


def test_a_page_that_waits_for_a_slow_server_says_so(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON))
    tab.page.context.clear_cookies()
    held = hold_back(tab, "**/resume")
    tab.page.reload()
    expect(tab["#message"]).to_be_visible()
    expect(tab["#message"]).to_have_text("Loading…")
    let_go(tab, held)
    assert tab.game() == wall()
    expect(tab["#message"]).to_be_empty()


def test_clear_is_not_undone_by_a_move_that_another_tab_had_under_way(open_tab):
    tab = open_tab(wall())
    held = hold_back(tab, "**/gesture")
    tab.cell(16).click()
    other = tab.sibling()
    other.click(18)
    for button in "Settings", "Clear local game data", "Yes, delete it all":
        other.press(button)
    expect(other["#data-result"]).to_contain_text("cleared")
    let_go(tab, held)
    tab.settle()
    assert with_only_saved_games(tab.storage()) == CLEARED


def test_a_new_game_that_was_waiting_does_not_outlive_clear(open_tab):
    tab = open_tab(wall())
    held = hold_back(tab, "**/new")
    for button in "New game", "Settings":
        tab.button(button).click()
    let_go(tab, held)
    for button in "Clear local game data", "Yes, delete it all":
        tab.press(button)
    assert with_only_saved_games(tab.storage()) == CLEARED


@pytest.mark.parametrize("loss", ["key", "cookies"])
def test_both_games_come_back_after_the_key_or_the_cookies_are_lost(open_tab, own_server, loss):
    tab = open_tab(UNDER_WAY, own_server.url)
    tab.start_daily()
    daily = tab.game()
    if loss == "key":
        restart_with_key(own_server, "a key that has just been made")
    else:
        tab.page.context.clear_cookies()
    tab.page.reload()
    assert tab.game() == daily
    tab.page.goto(tab.url)
    assert tab.game() == UNDER_WAY
    expect(tab["#message"]).to_be_empty()


@pytest.mark.slow
def test_a_damaged_record_is_not_believed(open_tab):
    tab = open_tab(wall())
    tab.tolerate("status of 400")
    tab.store("game", {"saved": "AQID", "playing": True})
    tab.page.context.add_cookies([{"name": "minesweeper_game", "value": "x", "url": tab.url}])
    tab.page.reload()
    expect(tab["#message"]).to_contain_text("damaged")
    tab.click(0)
    tab.expect_cell(0, "open")


@pytest.mark.slow
def test_a_tab_whose_post_hung_does_not_play_offline_over_another(open_tab, server):
    hung = ready_tab(open_tab, wall(), server.url)
    other = hung.sibling()
    stop_clock(hung)  # it must not give up on its post until the other tab has played
    held = hold_back(hung, "**/gesture")
    hung.page.context.route("**/healthz", lambda route: route.abort())
    hung.cell(24).click()
    other.click(16, 18, 20, 21)
    newest = other.game()
    hung.page.clock.run_for(1500)
    expect(hung["#message"]).to_contain_text("another tab")
    assert (hung.game(), len(held)) == (newest, 1)
    other.page.reload()
    assert other.game() == newest


@pytest.mark.slow
def test_a_start_of_the_daily_that_was_held_is_not_made_by_a_later_page(open_tab):
    tab = open_tab()
    tab.tolerate(FAILED_REQUEST)
    tab["#daily-link"].click()
    tab.settle()
    for pattern in "**/daily/new", "**/healthz":
        tab.route(pattern, lambda route: route.abort())
    tab.button("Start").click()
    expect(tab["#message"]).to_contain_text("held")
    tab.page.unroute("**/daily/new")
    tab.page.reload()
    assert tab.game().day is None


@pytest.mark.parametrize("first_was_played", [False, True])
def test_waiting_moves_are_played_once_after_a_reload(open_tab, first_was_played):
    def lose(route):
        if first_was_played:
            route.fetch()
        route.abort()

    tab = open_tab(wall())
    tab.tolerate(FAILED_REQUEST)
    tab.route("**/gesture", lose)
    tab.route("**/healthz", lambda route: route.abort())
    tab.cell(15).click(button="right")
    tab.cell(16).click()
    expect(tab["#message"]).to_contain_text("held")
    tab.page.unroute("**/gesture")
    for _ in range(2):
        tab.page.reload()
        assert [move.cell for move in tab.game().moves] == [15, 16]
    assert "minesweeper/held" not in tab.storage()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("status", "is_sign_in"),
    [(200, True), (302, True), (401, True), (403, True), (404, False), (429, False), (500, False)],
)
def test_a_proxys_own_answer_holds_the_move_and_offers_its_sign_in(open_tab, status, is_sign_in):
    tab = open_tab(wall())
    tab.tolerate(FAILED_REQUEST)
    answer = {"status": status, "headers": {"Location": tab.url + "help"}, "body": "No"}
    for pattern in "**/gesture", "**/healthz":
        tab.route(pattern, lambda route: route.fulfill(**answer))
    tab.cell(16).click()
    expect(tab["#message"]).to_contain_text("held")
    expect(tab["#sign-in"]).to_be_visible(visible=is_sign_in)
    tab.page.unroute("**/gesture")
    tab["#sign-in a"].click() if is_sign_in else tab.page.unroute("**/healthz")
    tab.expect_cell(16, "open")
    expect(tab["#sign-in"]).to_be_hidden()
    expect(tab.page).to_have_url(tab.url)


@pytest.mark.slow
def test_behind_a_proxy_that_says_404_the_game_opens_and_plays_offline(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url)
    own_server.stop()
    with answering_404(own_server.port):
        tab.page.reload()
        expect_offline(tab, "active")
        tab.click(16)
        tab.expect_cell(16, "open")


@pytest.mark.slow
def test_switched_off_while_in_use_the_engine_stays_until_the_server_is_back(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url)
    own_server.stop()
    tab.click(16)
    tab.choose("offline", False)
    tab.click(18)
    tab.page.reload()
    tab.click(20)
    assert tab.page.evaluate(STORED) == [1, 1, 1]
    own_server.start()
    expect_nothing_stored(tab)
    tab.page.reload()
    assert tab.game().position == after(wall(), Action.REVEAL, 16, 18, 20).position


@pytest.mark.slow
@pytest.mark.parametrize(
    ("refuses", "words"), [("value instanceof Blob", "Ready"), ("true", "could not be stored")]
)
def test_ready_means_that_the_engine_is_stored(open_tab, refuses, words):
    """WebKit refuses blobs in a private window, and full storage refuses everything."""
    patch = """const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (value, key) {
        if (REFUSES) throw new DOMException();
        return put.call(this, value, key);
      };"""

    def patch_worker(route):
        response = route.fetch()
        route.fulfill(response=response, body=patch.replace("REFUSES", refuses) + response.text())

    tab = open_tab(wall(), engine=True, prepare=lambda p: p.route("**/worker.js", patch_worker))
    expect(tab["#offline"]).to_contain_text(words)
