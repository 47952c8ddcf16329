"""The first release is replaced by this one, under a page that stays open."""

import json

import pytest
from playwright.sync_api import expect

from minesweeper.rules.cells import first
from minesweeper.rules.moves import Action
from tests import releases
from tests.browser.engine import expect_offline
from tests.browser.storage import as_version_1, export_data, import_data
from tests.browser.tab import FAILED_REQUEST, Tab
from tests.games import from_cookie, nearly_won, safe_cells, wall
from tests.server import COMMAND, Server


class FirstReleaseTab(Tab):
    def settle(self):
        self.run("requests/queue.js", "(queue) => queue.enqueue(() => undefined)")


@pytest.fixture
def old_server(tmp_path):
    if not releases.unpack(releases.FIRST_RELEASE, tmp_path):
        pytest.skip("The first release is not in this checkout's git history.")
    running = Server(tmp_path, releases.FIRST_RELEASE_COMMAND)
    yield running
    running.stop()


def open_old_page(open_tab, server, game, **options):
    tab = open_tab(game, server.url, **options)
    tab.tolerate(FAILED_REQUEST)
    expect(tab["[hx-post]"]).to_have_count(0)
    return tab, FirstReleaseTab(tab.page, tab.url, [])


def upgrade(server):
    server.stop()
    server.command = [COMMAND]
    server.start()


def expect_new_page(tab):
    expect(tab["html[data-script=ready] #hint[hx-post]"]).to_be_attached()


def test_everything_carries_over(open_tab, old_server):
    tab, old = open_old_page(open_tab, old_server, nearly_won(), engine=True)
    old.click(24)
    old.press("Share")
    expect(old["#share"]).to_be_visible()
    link = old["#share-link"].input_value()
    old.keys("Escape")
    old.choose("theme", "dark")
    old.start_daily()
    old.click(safe_cells(old.game())[0])
    daily = old.game()
    backup = export_data(old)
    old["#leave-daily"].click()
    old["#pick-expert"].click()
    old.settle()
    old.click(200)
    game = old.game()
    expect_offline(old, "ready")

    upgrade(old_server)
    mine = first(game.layout.mines)
    old.cell(mine).click(button="right")
    expect_new_page(tab)
    assert tab.game().position == game.play(Action.FLAG, mine).position
    assert tab.game().layout == game.layout
    expect(tab["html"]).to_have_attribute("data-theme", "dark")
    assert tab.records() == {"custom-5x5-3": (1, 1, True)}
    expect(tab["[data-category] strong"]).to_have_text("5 × 5 with 3 mines")
    upgraded = json.loads(as_version_1(export_data(tab)))
    best_replay = upgraded["games"][0].pop("replay")
    assert from_cookie(best_replay["saved"]).layout == wall().layout
    assert upgraded == json.loads(backup)
    elsewhere = open_tab(url=link)
    elsewhere.press("Play this board")
    assert elsewhere.game().layout == wall().layout
    assert "Added 1 game." in import_data(elsewhere, backup.encode())
    assert json.loads(as_version_1(export_data(elsewhere))) == json.loads(backup)

    expect_offline(tab, "ready")
    old_server.stop()
    tab.page.goto(tab.url + "daily/")
    expect_new_page(tab)
    assert tab.game() == daily
    tab.win()
    expect_offline(tab, "active")
    assert tab.records()["daily"] == (1, 1, True)


def test_moves_made_offline_on_the_old_page_reach_the_new_server(open_tab, old_server):
    tab, old = open_old_page(open_tab, old_server, wall(), engine=True)
    expect_offline(old, "ready")
    old_server.stop()
    old.click(16)
    expect_offline(old, "active")
    upgrade(old_server)
    expect_new_page(tab)
    tab.page.evaluate("localStorage.clear()")
    tab.page.reload()
    tab.expect_cell(16, "open")


def test_the_old_page_can_finish_a_game(open_tab, old_server):
    tab, old = open_old_page(open_tab, old_server, nearly_won())
    old.records()  # so that it has fetched all of its scripts
    upgrade(old_server)
    old.cell(24).click()
    expect_new_page(tab)
    assert tab.records() == {"custom-5x5-3": (1, 1, True)}
    assert not any("unreadable" in key for key in tab.storage())


def test_the_old_page_can_share_and_review(open_tab, old_server):
    tab, old = open_old_page(
        open_tab, old_server, wall().play(Action.REVEAL, 16).play(Action.REVEAL, 15)
    )
    old.records()
    upgrade(old_server)
    old.press("Share")
    expect(old["#share-link"]).to_be_visible()
    old.keys("Escape")
    old.press("Review")
    old.press("Next")
    expect(old["#review-caption"]).to_contain_text("Move 2 of 2")
    old.button("Try from here").click()
    expect_new_page(tab)
    assert tab.game().position == wall().play(Action.REVEAL, 16).position


def test_the_old_page_practises_on_its_daily_and_spares_the_regular_game(open_tab, old_server):
    tab, old = open_old_page(open_tab, old_server, wall())
    old.start_daily()
    old.click(first(old.game().layout.mines))
    upgrade(old_server)
    old.press("Review")
    old.button("Try from here").click()
    expect_new_page(tab)
    assert tab.game().practice
    tab["#leave-daily"].click()
    assert tab.game() == wall()


def test_the_new_service_worker_does_not_install_under_the_old_version(open_tab, old_server):
    """It would then delete the new version's cache, and the page could not be opened offline."""
    update = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    }"""
    tab, old = open_old_page(open_tab, old_server, wall(), engine=True)
    expect_offline(old, "ready")
    upgrade(old_server)
    assert tab.page.evaluate(update) == "redundant"


def test_the_old_engine_plays_on_if_the_server_goes_before_the_new_one_is_in(open_tab, old_server):
    tab, old = open_old_page(open_tab, old_server, wall(), engine=True)
    expect_offline(old, "ready")
    upgrade(old_server)
    tab.page.context.route("**/app.zip", lambda route: route.abort())
    old.cell(16).click()
    expect_new_page(tab)
    old_server.stop()
    tab.page.reload()
    expect_offline(old, "active")
    expect(old["[hx-post]"]).to_have_count(0)
    old.expect_cell(16, "open")
