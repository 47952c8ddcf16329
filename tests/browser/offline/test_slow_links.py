"""Slow links, and the setting that says where the game is played."""

import re
from time import monotonic
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from minesweeper.rules.moves import TICK_MS, Action
from tests.browser.engine import expect_offline, ready_tab
from tests.browser.requests import hold_back, let_go
from tests.browser.storage import edited, import_data
from tests.browser.tab import PATIENCE_MS, stop_clock, stopped_at
from tests.clock import NOON
from tests.games import from_cookie, wall
from tests.proxy import in_front_of

pytestmark = pytest.mark.slow

# Comlink's message to a worker names the function that it calls.
WATCH_WORKERS = """window.calls = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    calls.push(message.path?.[0]);
    return post.call(this, message, ...rest);
  };
  undefined"""
WATCH_MESSAGES = """() => {
  const message = document.querySelector("#message");
  window.said = "";
  const observer = new MutationObserver(() => (said += message.textContent));
  observer.observe(message, { childList: true, subtree: true });
}"""


@pytest.fixture
def proxy(server):
    with in_front_of(server) as running:
        yield running


def tab_with_engine(open_tab, url):
    tab = ready_tab(open_tab, wall(), url)
    tab.page.evaluate(WATCH_WORKERS)
    stop_clock(tab)
    return tab


def held_flag(tab):
    """Toggle a flag, and hold its post back."""
    held = hold_back(tab, "**/gesture")
    with tab.page.expect_request("**/gesture"):
        tab.cell(15).click(button="right")
    return held


def flag_taking(tab, ms):
    held = held_flag(tab)
    tab.page.clock.run_for(ms)
    let_go(tab, held)
    tab.page.unroute("**/gesture")
    tab.settle()


def calls_of(tab, name):
    return tab.page.evaluate("calls").count(name)


def expect_in_cookie(tab, game, tick_ms=0):
    """A long tick would time out the post that it is waiting for."""

    def in_cookie():
        cookies = {cookie["name"]: cookie["value"] for cookie in tab.page.context.cookies()}
        return from_cookie(cookies["minesweeper_game"]) == game

    deadline = monotonic() + PATIENCE_MS / 1000
    while not in_cookie():
        assert monotonic() < deadline
        tab.page.clock.run_for(tick_ms)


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
    assert sum(tab.run("clock/timer.js", "(timer) => timer.clicksByInput()").values()) == 4


def test_on_a_quick_link_the_engine_only_runs_once_to_prepare_its_quick_start(open_tab, server):
    tab = open_tab(wall(), engine=True, prepare=lambda page: page.add_init_script(WATCH_WORKERS))
    expect_offline(tab, "ready")
    stop_clock(tab)
    for ms in 70, 70, 70, 70, 70, 300:
        flag_taking(tab, ms)
    # As with a hard deal, the answer is late but the server is there.
    held = held_flag(tab)
    with tab.page.expect_request_finished(lambda request: "healthz" in request.url):
        tab.page.clock.run_for(500)
    let_go(tab, held)
    tab.settle()
    tab.page.clock.run_for(2000)
    assert (calls_of(tab, "compile"), calls_of(tab, "start")) == (1, 0)
    tab.page.reload()
    tab.run("offline/engine.js", "(engine) => engine.prepare()")
    expect_offline(tab, "ready")
    assert (calls_of(tab, "compile"), calls_of(tab, "start")) == (0, 0)


def test_on_a_slow_link_the_device_plays_unnoticed_until_it_is_quick_again(open_tab, proxy):
    tab = tab_with_engine(open_tab, proxy.url)
    tab.page.evaluate(WATCH_MESSAGES)
    for _ in range(4):
        flag_taking(tab, 100)
    expect_offline(tab, "active")
    proxy.requests.clear()
    tab.click(16)
    held = []
    tab.route("**/cookie", lambda route: held.append(route), times=1)
    with tab.page.expect_request("**/cookie"):
        tab.page.clock.run_for(1000)
    tab.click(18)  # it does not wait for that post
    hold_back(tab, "**/healthz")
    tab.page.clock.run_for(3000)  # nor does it give that post up
    expect(tab["#offline"]).to_have_text("Playing on this device")
    with tab.page.expect_request_finished(lambda request: "cookie" in request.url):
        let_go(tab, held)
    expect_in_cookie(tab, tab.game(), tick_ms=10)  # that post set an older game
    assert "POST /gesture" not in proxy.requests

    while tab["[data-offline=active]"].count():
        tab.click(15, button="right")
        tab.page.clock.run_for(1000)  # until the next refresh of the cookie
        expect_in_cookie(tab, tab.game())
        assert len(proxy.requests) < 20
    tab.click(20)
    assert "POST /gesture" in proxy.requests
    expect_in_cookie(tab, tab.game())
    assert tab.page.evaluate("said") == ""


def test_set_to_wait_for_trouble_the_device_takes_over_long_before_the_timeout(open_tab, server):
    tab = tab_with_engine(open_tab, server.url)
    tab.choose("playOn", "away")
    # Half a tick rounds to an even one, so only an even number of ticks is always stored as it is.
    slow_ms = 16 * TICK_MS
    for _ in range(5):
        flag_taking(tab, slow_ms)
    assert calls_of(tab, "start") == 0

    hold_back(tab, "**/healthz")
    held_flag(tab)
    tab.page.clock.run_for(1500)
    expect_offline(tab, "active")
    expect(tab["#starting"]).to_be_hidden()
    tab.click(16)
    *_, flag, reveal = tab.game().moves
    assert (flag.delay_ms, reveal.delay_ms) == (slow_ms, 0)  # the wait was given back


def test_a_move_that_the_device_ends_after_the_server_is_back_reaches_the_cookie(open_tab, server):
    tab = tab_with_engine(open_tab, server.url)
    tab.choose("playOn", "always")
    expect_offline(tab, "active")
    in_one_go = """({ changeSettings }) => {
      document.querySelector("#c16").click();
      changeSettings({ playOn: "away" });
    }"""
    tab.run("storage/settings.js", in_one_go)
    expect(tab.cell(16)).to_have_attribute("data-state", "open")
    expect_in_cookie(tab, tab.game(), tick_ms=10)


def test_set_to_always_play_on_the_device_nothing_is_sent(open_tab, proxy):
    tab = tab_with_engine(open_tab, proxy.url)
    tab.choose("playOn", "always")
    tab.click(16)
    tab.page.reload()
    expect_offline(tab, "active")
    expect(tab["html:not([data-screen-hidden])"]).to_be_attached()
    proxy.requests.clear()

    tab.keys("h", "u")
    tab.win()
    for name, shows in ("Review", "#review-summary"), ("Share", "#share-link"):
        tab.press(name)
        expect(tab[shows]).to_be_visible()
        tab.keys("Escape")
    tab.page.get_by_role("link", name="Help").click()
    expect(tab["#help"]).to_contain_text("it sees no move")
    tab.keys("Escape")
    tab.start_daily()
    tab["#game-link"].click()
    tab["#pick-expert"].click()
    tab.settle()
    tab.click(0)
    assert tab.records() == {"custom-5x5-3": (1, 1, False)}
    settings = {"offline": False, "playOn": "automatic"}
    assert import_data(tab, edited(settings=settings)) == "Added 3 games."
    tab.page.clock.run_for(60_000)
    # The browser itself may look for a newer service worker, and fetch icons.
    assert [sent for sent in proxy.requests if not re.search("service-worker|icons", sent)] == []
    expect_in_cookie(tab, wall())

    tab.keys("Escape")
    tab.choose("playOn", "automatic")
    expect_in_cookie(tab, tab.game())


def test_set_to_always_with_no_engine_a_move_is_held_and_not_sent(open_tab, proxy):
    tab = open_tab(wall(), proxy.url)  # under Save-Data, so without an engine
    tab.store("settings", {"playOn": "always"}, version=2)
    tab.page.reload()
    tab.cell(16).click()
    expect(tab["#message"]).to_contain_text("cannot start on this device")
    assert [sent for sent in proxy.requests if sent.startswith("POST")] == []
    tab.button("Settings").click()
    expect(tab["[name=offline]"]).to_be_disabled()
    tab["[name=playOn]"].select_option("away")
    tab["[name=offline]"].uncheck()
    expect(tab["[name=playOn]"]).to_be_hidden()
    tab.keys("Escape")
    assert tab.game().position == wall().play(Action.REVEAL, 16).position
