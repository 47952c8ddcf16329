"""Play without the server, which these tests really stop."""

import shutil
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from minesweeper.dealing.daily import daily_game
from minesweeper.rules.cells import each, first
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Level, Setup
from tests.browser import bytecode
from tests.browser.engine import STORED, expect_nothing_stored, expect_offline, ready_tab
from tests.browser.requests import first_held
from tests.browser.tab import FAILED_REQUEST
from tests.chromium import LAN_NAME
from tests.games import fair, from_cookie, opened, pocket, safe_cells, wall
from tests.nginx import behind_nginx
from tests.server import Server

pytestmark = pytest.mark.slow


def play_script(tab, game):
    tab.click(*list(each(game.layout.mines))[:3], button="right")
    tab.click(*safe_cells(game)[:8])
    tab.keys("u", "h")
    # What is lit depends on where the pointer happens to rest.
    return tab["#board"].inner_html().replace(' data-ui-lit=""', ""), tab["#message"].inner_text()


def test_when_the_server_stops_on_plain_http_everything_plays_on(open_tab, own_server):
    game = opened(Setup.named("intermediate", hexagonal=True, wrap=True))
    url = own_server.url.replace("127.0.0.1", LAN_NAME)
    online = play_script(open_tab(game, url), game)
    tab = ready_tab(open_tab, game, url)
    own_server.stop()
    assert play_script(tab, game) == online
    expect_offline(tab, "active")

    assert bytecode.is_stored(tab.page, url)
    tab.win()
    tab.press("Review")
    expect(tab["#review-summary"]).to_contain_text("ZiNi")
    tab.keys("Home")
    expect(tab["#review-caption"]).to_contain_text("Move 1 of")
    tab.keys("Escape")
    tab.page.get_by_role("link", name="Help").click()
    expect(tab["#help"]).to_contain_text("The first click is safe")
    tab.keys("Escape")
    tab["#daily-link"].click()
    tab.press("Start")
    assert tab.game().layout == daily_game(tab.game().day, practice=False).layout
    tab["#game-link"].click()
    tab.pick("mode-no-guess", "level-hard")
    tab.click(0)
    newest = tab.game()
    assert newest.level is Level.HARD

    with tab.page.expect_response("**/daily/cookie"):
        own_server.start()
    expect_offline(tab, "ready")
    tab.settle()
    cookies = {
        cookie["name"]: from_cookie(cookie["value"]) for cookie in tab.page.context.cookies()
    }
    assert cookies["minesweeper_game"] == newest
    assert cookies["minesweeper_daily"].day
    tab.page.reload()
    assert tab.records() == {"intermediate+hex+wrap": (1, 1, False)}


def test_a_fair_game_keeps_its_rule_without_the_server(open_tab, own_server):
    tab = ready_tab(open_tab, fair(pocket()), own_server.url)
    own_server.stop()
    tab.click(0)
    tab.expect_cell(0, "open")
    assert tab.game().spared == 1


def test_a_move_that_the_server_hangs_on_is_played_once(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url)
    own_server.process.send_signal(signal.SIGSTOP)
    tab.cell(15).click(button="right")
    tab.cell(17).click()
    flag, reveal = tab.game().moves
    assert (flag.action, flag.cell, reveal.cell) == (Action.FLAG, 15, 17)
    own_server.process.send_signal(signal.SIGCONT)
    expect_offline(tab, "ready")
    tab.page.reload()
    tab.expect_status("lost")


def test_a_cold_start_under_a_path_prefix_opens_the_game_where_it_was(open_tab, tmp_path):
    with behind_nginx(tmp_path) as (url, servers):
        tab = ready_tab(open_tab, wall(), url)
        manifest = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], url)
        tab.click(16)
        for server in servers:
            server.stop()
        cold = tab.sibling()
        tab.page.close()
        cold.expect_cell(16, "open")
        cold.click(15)
        cold.press("Share")
        expect(cold["#share"]).to_be_visible()
        assert cold["#share-link"].input_value().startswith(f"{url}?board=")
        cold.page.goto("about:blank")
        servers[0].start()
        servers[1].start()
        cold.page.goto(url)
        cold.expect_cell(15, "exploded")


def test_an_upgrade_moves_everything_together_and_fetches_only_what_changed(open_tab, tmp_path):
    checkout = Path(__file__).parents[3]
    for folder in "minesweeper", "templates", "static":
        shutil.copytree(checkout / folder, tmp_path / folder)
    server = Server(tmp_path, PYTHONPATH=str(tmp_path))
    try:
        tab = ready_tab(open_tab, wall(), server.url)
        fetched = []
        old_version = tab["html"].get_attribute("data-version")
        server.stop()
        messages = tmp_path / "minesweeper/web/board/messages.py"
        messages.write_text(messages.read_text().replace("You won!", "Upgraded, you won!"))
        server.start()
        tab.page.context.on("request", lambda request: fetched.append(request.url))
        tab.cell(16).click()
        expect(tab["html"]).not_to_have_attribute("data-version", old_version)
        expect_offline(tab, "ready")
        assert [url.rpartition("/")[2] for url in fetched if ".zip" in url or "pyodide" in url] == [
            "app.zip"
        ]
    finally:
        server.stop()
    tab.page.reload()
    tab.expect_cell(16, "open")
    tab.win()
    expect(tab["#message"]).to_contain_text("Upgraded")


def test_spoilt_bytecode_is_thrown_away_and_the_engine_still_starts(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url)
    bytecode.spoil(tab.page, tab.url)
    own_server.stop()
    tab.cell(16).click()
    tab.expect_cell(16, "open")
    assert not bytecode.is_stored(tab.page, tab.url)


def test_the_setting_frees_the_space_and_switched_on_again_fills_it(open_tab, server):
    tab = ready_tab(open_tab, wall(), server.url)
    assert tab.page.evaluate(STORED) == [1, 1, 1]
    tab.choose("offline", False)
    expect_nothing_stored(tab)
    tab.click(first(wall().layout.mines))
    assert tab.page.evaluate(STORED) == [0, 0, 0]
    tab.choose("offline", True)
    expect_offline(tab, "ready")
    assert tab.page.evaluate("async () => (await caches.match('/offline'))?.ok")


def test_save_data_skips_the_engine(open_tab):
    tab = open_tab()
    tab.run("offline/engine.js", "(engine) => engine.prepare()")
    expect_offline(tab, "off")
    assert tab.page.evaluate(STORED) == [0, 0, 0]


def test_the_engine_is_still_fetched_if_its_worker_fails_to_load_at_first(open_tab, own_server):
    held = []

    def hold_once(page):
        bytecode.pass_on(page, own_server.url)
        page.route("**/worker.js", lambda route: held.append(route), times=1)

    tab = open_tab(wall(), own_server.url, engine=True, prepare=hold_once)
    tab.tolerate(FAILED_REQUEST)
    first_held(tab, held).abort()
    expect(tab["#offline"]).to_contain_text("not ready")
    tab.route("**/gesture", lambda route: route.abort(), times=1)
    tab.click(16)
    expect_offline(tab, "ready")
