"""Slow links, and the setting that says where the game is played."""

import re
from time import monotonic
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.browser.tab import NOON, PATIENCE_MS, stopped_at
from tests.browser.test_offline import expect_offline, ready_tab
from tests.browser.test_requests import hold_back, let_go
from tests.games import from_cookie, wall
from tests.proxy import in_front_of

# Comlink's message to a worker names the function that it calls.
WATCH_WORKERS = """window.calls = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    calls.push(message.path?.[0]);
    return post.call(this, message, ...rest);
  };"""
WATCH_MESSAGES = """() => {
  const message = document.querySelector("#message");
  window.said = "";
  new MutationObserver(() => (said += message.textContent)).observe(message, { childList: true });
}"""


@pytest.fixture
def proxy(server):
    with in_front_of(server) as running:
        yield running


def watched_tab(open_tab, game, url):
    tab = open_tab(game, url, engine=True, prepare=lambda page: page.add_init_script(WATCH_WORKERS))
    expect_offline(tab, "ready")
    return tab


def calls_of(tab, name):
    return tab.page.evaluate("calls").count(name)


def repeat_until(condition, action):
    deadline = monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert monotonic() < deadline
        action()


def flag_until(tab, state):
    offline = tab["#offline"]
    repeat_until(
        lambda: offline.get_attribute("data-offline") == state,
        lambda: tab.click(15, button="right"),
    )


def expect_in_cookie(tab, game):
    def in_cookie():
        cookies = {cookie["name"]: cookie["value"] for cookie in tab.page.context.cookies()}
        return from_cookie(cookies["minesweeper_game"]) == game

    repeat_until(in_cookie, tab.settle)


def test_moves_made_during_a_post_travel_together_each_with_its_own_time(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON))
    held = hold_back(tab, "**/gesture")
    for cell in 16, 18, 20, 15, 21, 22:
        tab.page.clock.run_for(200)
        tab.cell(cell).dispatch_event("click")
    with tab.page.expect_request("**/gesture") as second:
        let_go(tab, held)
    assert len(parse_qs(second.value.post_data)["gesture"]) == 5
    tab.page.unroute("**/gesture")
    moves = [(move.cell, move.delay_ms) for move in tab.game().moves]
    assert moves == [(16, 200), (18, 200), (20, 200), (15, 200)]
    assert sum(tab.run("game/timer.js", "(timer) => timer.clicksByInput()").values()) == 4


def test_on_a_quick_link_the_engine_only_runs_once_to_prepare_its_quick_start(open_tab, server):
    tab = watched_tab(open_tab, Game.new(Setup(Grid(9, 9), 78, no_guess=True)), server.url)
    assert calls_of(tab, "compile") == 1
    tab.page.reload()
    expect_offline(tab, "ready")
    with tab.page.expect_request("**/healthz"):
        tab.click(40)  # this deal takes two seconds, which is no trouble
    assert calls_of(tab, "compile") == calls_of(tab, "start") == 0


def test_on_a_slow_link_the_device_plays_unnoticed_until_it_is_quick_again(open_tab, proxy):
    tab = ready_tab(open_tab, wall(), proxy.url)
    tab.page.evaluate(WATCH_MESSAGES)
    proxy.delay(300)
    flag_until(tab, "active")
    proxy.requests.clear()
    held = hold_back(tab, "**/catch-up")
    with tab.page.expect_request("**/catch-up"):
        tab.click(16)
    tab.click(18)  # it does not wait for that post
    let_go(tab, held)
    tab.page.unroute("**/catch-up")
    expect_in_cookie(tab, tab.game())
    assert "POST /gesture" not in proxy.requests

    proxy.delay(0)
    flag_until(tab, "ready")
    tab.click(20)
    assert "POST /gesture" in proxy.requests
    expect_in_cookie(tab, tab.game())
    assert tab.page.evaluate("said") == ""


def test_set_to_wait_until_the_server_is_away_the_engine_starts_at_its_first_silence(
    open_tab, proxy
):
    tab = watched_tab(open_tab, wall(), proxy.url)
    tab.choose("playOn", "away")
    proxy.delay(150)
    for _ in range(8):
        tab.click(15, button="right")
    assert calls_of(tab, "start") == 0

    # With the page's clock stopped after a second, no request can reach its timeout.
    stopped_at(NOON)(tab.page)
    hold_back(tab, "**/gesture")
    hold_back(tab, "**/healthz")
    with tab.page.expect_request("**/gesture"):
        tab.cell(16).click()
    tab.page.clock.run_for(1000)
    tab.expect_cell(16, "open")
    expect_offline(tab, "active")


def test_set_to_always_play_on_the_device_nothing_is_sent(open_tab, proxy):
    tab = ready_tab(open_tab, wall(), proxy.url)
    tab.choose("playOn", "always")
    tab.click(16)
    tab.page.reload()
    expect_offline(tab, "active")
    proxy.requests.clear()

    tab.keys("h", "u")
    tab.win()
    for name, shows in ("Review", "#review-summary"), ("Share", "#share-link"):
        tab.press(name)
        expect(tab[shows]).to_be_visible()
        tab.keys("Escape")
    tab.page.get_by_role("link", name="Help").click()
    expect(tab["#help"]).to_contain_text("no move and no game is sent anywhere")
    tab.keys("Escape")
    tab.start_daily()
    tab["#leave-daily"].click()
    tab["#pick-expert"].click()
    tab.settle()
    tab.click(0)
    assert tab.records() == {"custom-5x5-3": (1, 1, False)}
    # The browser itself may look for a newer service worker, and fetch icons.
    assert [sent for sent in proxy.requests if not re.search("service-worker|icons", sent)] == []
    expect_in_cookie(tab, wall())

    tab.choose("playOn", "automatic")
    expect_in_cookie(tab, tab.game())


def test_if_the_device_cannot_play_as_it_always_should_the_move_is_held_and_not_sent(
    open_tab, proxy
):
    tab = open_tab(wall(), proxy.url)  # under Save-Data, so without an engine
    tab.choose("playOn", "always")
    tab.cell(16).click()
    expect(tab["#message"]).to_contain_text("cannot start on this device")
    assert [sent for sent in proxy.requests if sent.startswith("POST")] == []
    tab.choose("offline", False)
    expect(tab["[name=playOn]"].locator("..")).to_have_attribute("hidden", "")
    assert tab.game().position == wall().play(Action.REVEAL, 16).position
