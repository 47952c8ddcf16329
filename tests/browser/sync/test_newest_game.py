"""Of the cookie, the device's copy and another tab's, the newest game always survives."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from minesweeper.rules.moves import Action
from tests.browser.engine import STORED, expect_nothing_stored, expect_offline, ready_tab
from tests.browser.requests import hold_back, let_go
from tests.browser.tab import FAILED_REQUEST, stop_clock, stopped_at
from tests.clock import NOON
from tests.games import after, encoded, wall
from tests.server import KEY

UNDER_WAY = wall().play(Action.REVEAL, 16)

# One tab's writes reach another's local storage a moment later. This makes that moment last.
STOP_HEARING = """(games) => {
  const read = Storage.prototype.getItem;
  Storage.prototype.getItem = (key) =>
    key === "minesweeper/games" ? games : read.call(localStorage, key);
}"""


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
def test_a_damaged_copy_is_not_believed(open_tab):
    tab = open_tab(wall())
    tab.tolerate("status of 400")
    tab.store("games", {"game": {"saved": "AQID", "playing": True}})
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
@pytest.mark.parametrize("starts_a_game", [False, True])
def test_a_late_answer_does_not_overwrite_what_another_tab_played(open_tab, starts_a_game):
    hung = open_tab(wall())
    other = hung.sibling()
    cookie = hung.page.context.cookies()[0]
    held = hold_back(hung, "**/gesture")
    with hung.page.expect_request("**/gesture"):
        hung.cell(24).click()
    other.keys("n") if starts_a_game else other.click(16, 18)
    newest = other.game()
    hung.page.context.add_cookies([cookie])  # the post left with this one
    with hung.page.expect_request("**/gesture"):
        let_go(hung, held)
    other.page.reload()
    assert other.game() == newest
    hung.page.unroute("**/gesture")
    expect(hung["#message"]).to_contain_text("another tab")


@pytest.mark.slow
@pytest.mark.parametrize("heard_of", [[], [18]])
def test_a_late_catch_up_does_not_overwrite_a_move_that_it_has_not_heard_of(open_tab, heard_of):
    late = open_tab(UNDER_WAY, prepare=stopped_at(NOON))
    other = late.sibling()
    late.store("games", {"game": {"saved": late["[name=saved]"].input_value(), "ahead": True}})
    held = hold_back(late, "**/catch-up")
    late.run("sync/catch-up.js", "({ catchUp }) => catchUp()")
    other.click(*heard_of)
    late.page.evaluate(STOP_HEARING, other.storage()["minesweeper/games"])
    other.click(20)
    let_go(late, held)
    late.run("sync/catch-up.js", "({ catchUpUnderWay }) => catchUpUnderWay()")
    late.page.reload()
    assert [move.cell for move in late.game().moves] == [16, *heard_of, 20]


@pytest.mark.slow
def test_a_fault_of_the_servers_during_a_load_does_not_cost_the_devices_copy(open_tab):
    tab = open_tab(wall())
    tab.tolerate("status of 500")
    tab.store("games", {"game": {"saved": encoded(UNDER_WAY), "ahead": True}})
    fault = {"status": 500, "headers": {"Game-Version": "any"}}
    tab.route("**/resume", lambda route: route.fulfill(**fault), times=1)
    tab.page.reload()
    expect(tab["#board"]).to_be_visible()
    tab.page.reload()
    assert tab.game() == UNDER_WAY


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
def test_held_moves_are_played_once_after_a_reload(open_tab, first_was_played):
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
