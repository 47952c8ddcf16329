"""A game has one record, and every place that tells of it reads that."""

import csv
import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from minesweeper.rules.cells import first
from tests.browser.dailies import daily_row
from tests.browser.storage import BACKUP, edited, import_data
from tests.browser.tab import stopped_at
from tests.clock import NOON

pytestmark = pytest.mark.slow

TODAY = NOON.date()


@pytest.fixture
def tab(open_tab):
    """Ana has been at the daily for 4 s."""
    permissions = ["clipboard-read", "clipboard-write"]
    tab = open_tab(prepare=stopped_at(NOON), timezone_id="UTC", permissions=permissions)
    tab.add_players("Ana")
    tab.start_daily()
    tab.page.clock.run_for(4000)
    return tab


def score(tab):
    """What Copy score says, less the board's name."""
    tab.press("Copy score")
    expect(tab["#announcer"]).to_have_text("Score copied.")
    return tab.page.evaluate("navigator.clipboard.readText()").splitlines()[1:]


def in_calendar(tab):
    return tab["#calendar [aria-current]"].get_attribute("data-result")


def result_in(link, tab):
    read = "({ readFragment }, fragment) => readFragment(fragment)[0].result"
    return tab.run("household/fragment.js", read, link[link.index("#") :])


def with_an_earlier_loss():
    earlier = {"finished": f"{TODAY}T01:00Z", "day": str(TODAY), "result": "lost", "ms": 9000}
    return edited(name="Ana", games=[json.loads(BACKUP)["games"][0] | earlier], settings={})


def test_a_board_that_is_cleared_after_a_mine_is_a_loss_everywhere(tab):
    tab.click(first(tab.game().layout.mines))
    tab.keys("u")
    tab.page.clock.run_for(30_000)
    tab.win()
    result, link = score(tab)
    assert (result, result_in(link, tab)) == ("Lost after 4.00 s", "lost")
    assert in_calendar(tab) == "lost"


def test_an_assisted_daily_is_one_everywhere(tab):
    tab.press("Hint")
    tab.win()
    result, _figures, link = score(tab)
    assert (result, result_in(link, tab)) == ("Won in 4.00 s (assisted)", "assisted")
    assert in_calendar(tab) == "assisted"


def test_an_earlier_attempt_from_a_backup_is_announced_and_then_is_the_result_everywhere(tab):
    tab.store("history", [daily_row(str(TODAY - timedelta(1)), "won")])
    tab.win()
    backup = with_an_earlier_loss()
    report = import_data(tab, backup)
    assert report.endswith("which now counts: Lost. The daily streak goes from 2 to 0.")
    expect(tab["#standing"]).to_contain_text("Not counted")
    assert import_data(tab, backup) == "Ana: Added 0 games (1 already here)."
    result, link = score(tab)
    assert (result, result_in(link, tab)) == ("Lost after 9.00 s", "lost")
    assert in_calendar(tab) == "lost"
    tab.visit("statistics")
    with tab.page.expect_download() as download:
        tab.button("Export CSV").click()
    games = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [game["result"] for game in games if game["daily"] == str(TODAY)] == ["lost"]


def test_a_backup_that_decides_a_daily_under_way_says_so(tab):
    assert import_data(tab, with_an_earlier_loss()).endswith("which now counts: Lost.")


def test_practice_on_a_daily_is_not_passed_off_as_its_result(tab):
    tab.win()
    tab.press("Replay")
    tab.click(first(tab.game().layout.mines))
    assert score(tab)[0] == "Lost after 0.00 s (practice)"
