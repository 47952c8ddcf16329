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


def todays_card(tab):
    tab.open_statistics("Daily")
    return tab["#daily-statistics [data-field=today]"].inner_text()


def with_an_earlier_loss():
    earlier = {"finished": f"{TODAY}T01:00Z", "day": str(TODAY), "result": "lost", "ms": 9000}
    return edited(name="Ana", games=[json.loads(BACKUP)["games"][0] | earlier], settings={})


def test_a_board_that_is_cleared_after_a_mine_is_a_loss_everywhere(tab):
    tab.click(first(tab.game().layout.mines))
    tab.keys("u")
    tab.page.clock.run_for(30_000)
    tab.win()
    result, link = score(tab)
    assert (result, "outcome=lost" in link) == ("Lost after 4.00 s", True)
    assert todays_card(tab) == "Lost"


def test_an_assisted_daily_is_one_everywhere(tab):
    tab.press("Hint")
    tab.win()
    result, _figures, link = score(tab)
    assert (result, "outcome=assisted" in link) == ("Won in 4.00 s (assisted)", True)
    assert todays_card(tab) == "Won, assisted"
    expect(tab["#calendar [aria-current]"]).to_have_attribute("data-result", "assisted")


def test_an_earlier_attempt_from_a_backup_is_announced_and_then_is_the_result_everywhere(tab):
    tab.store("history", [daily_row(str(TODAY - timedelta(1)), "won")])
    tab.win()
    backup = with_an_earlier_loss()
    report = import_data(tab, backup)
    assert report.endswith("which now counts: Lost. The daily streak goes from 2 to 0.")
    expect(tab["#standing"]).to_contain_text("Not counted")
    assert import_data(tab, backup) == "Ana: Added 0 games (1 already here)."
    result, link = score(tab)
    assert (result, "outcome=lost" in link) == ("Lost after 9.00 s", True)
    assert todays_card(tab) == "Lost"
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
