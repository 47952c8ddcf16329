"""The Statistics screen, and the replays that it offers."""

import csv
import json
import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.requests import hold_back, let_go
from tests.browser.storage import export_data
from tests.browser.tab import FAILED_REQUEST, PHONE
from tests.clock import NOON
from tests.games import coin_toss, nearly_won, wall, wasteful

WALL = "custom-5x5-3"


def row(name, ago, result, ms, by="mouse", board="expert"):
    return [name, int((NOON - ago).timestamp() * 1000), board, result, ms, 150, 200, by, ""]


MONTH, MINUTE = timedelta(31), timedelta(minutes=1)
HISTORY = [
    row("a", 3 * MONTH, "won", 100_000),
    row("b", 2 * MONTH, "lost", 500),
    row("c", MONTH, "assisted", 1000),
    row("d", MONTH, "won", 90_000, by="touch"),
    row("other", 20 * MINUTE, "won", 5000, board="beginner"),
    row("e", 9 * MINUTE, "lost", 600),
    row("f", 5 * MINUTE, "won", 75_000),
]


@pytest.fixture
def statistics(open_tab):
    def statistics(**options):
        tab = open_tab(**{"prepare": lambda page: page.clock.set_fixed_time(NOON)} | options)
        tab.store("history", HISTORY)
        tab.store("causes", {"mistake": ["e"]})
        tab.open_menu()
        tab.press("Statistics")
        return tab

    return statistics


def test_it_opens_on_this_sitting_against_the_usual(statistics):
    tab = statistics()
    expect(tab["#board-title"]).to_have_text("Expert")
    expect(tab["#sitting > *"]).to_have_text(
        [
            "This sitting",
            "1 of 2 won",
            "50 %, against your usual 75 %.",
            "Median 75.00 s: 20.00 s faster than usual.",
        ]
    )
    expect(tab[".cards [data-field=value]"]).to_have_text(
        ["1 of 2 won", "90.00 s", "67 %", "75.00 s", "2.00", "75 %"]
    )
    expect(tab["#losses dd"]).to_have_text(["1", "0", "1"])
    expect(tab["#streaks dd"]).to_have_text(["1", "2"])
    expect(tab["[data-list=best] [data-field=time]"]).to_have_text(
        ["75.00 s", "90.00 s", "100.00 s"]
    )
    expect(tab["[data-list=best]"]).not_to_contain_text("Won")
    expect(tab["[data-list=recent] tbody tr"].nth(1)).to_contain_text("Lost, mistake")


@pytest.mark.slow
def test_one_board_is_shown_at_a_time_and_filtered_by_input(statistics):
    tab = statistics()
    best = tab["#best-time [data-field=value]"]
    tab["#input-filter"].select_option("Touch")
    expect(best).to_have_text("90.00 s")
    expect(tab["#sitting dt"]).to_contain_text("Last sitting")
    tab["[data-category=beginner]"].press("Enter")
    expect(tab["#none-shown"]).to_be_visible()
    tab["#input-filter"].select_option("Any")
    expect(best).to_have_text("5.00 s")


def test_a_range_of_dates_includes_both_ends_and_outlasts_a_reload(statistics):
    tab = statistics()
    for label, ago in ("From date", 3 * MONTH), ("To date", MONTH):
        tab.page.get_by_label(label).fill(str((NOON - ago).date()))
    for _ in range(2):
        expect(tab["[data-list=recent] tbody tr"]).to_have_count(4)
        tab.page.reload()


def test_the_input_is_shown_only_where_it_varies(statistics):
    tab = statistics()
    expect(tab["[data-list=recent] th.input"]).to_be_visible()
    tab["[data-category=beginner]"].click()
    expect(tab["#board-title"]).to_have_text("Beginner")
    expect(tab["#input-filter:visible, .input:visible"]).to_have_count(0)


def test_the_records_are_listed_by_any_measure(open_tab):
    tab = open_tab()
    frugal = row("frugal", MONTH, "won", 200_000)
    frugal[6] = 100
    tab.store("history", [row("quick", MONTH, "won", 50_000), frugal])
    tab.press("Statistics")
    expect(tab["#best-efficiency [data-field=value]"]).to_have_text("150 %")
    tab["#best-measure"].select_option("Efficiency")
    expect(tab["[data-list=best] [data-field=time]"]).to_have_text(["200.00 s", "50.00 s"])


def test_a_bookmark_of_a_board_without_games_shows_that_board(statistics):
    tab = statistics()
    tab.page.goto(f"{tab.url}statistics?board=intermediate")
    expect(tab["#board-title"]).to_have_text("Intermediate")
    expect(tab["#no-games"]).to_be_visible()


def test_charts_fit_a_phone_and_a_table_says_the_same(statistics):
    tab = statistics(**PHONE)
    expect(tab["[data-chart] canvas"]).to_have_count(3)
    tab["[data-chart=efficiency]"].scroll_into_view_if_needed()
    expect(tab["[data-chart=efficiency] canvas"]).to_be_in_viewport(ratio=0.99)
    tab["#trends summary"].click()
    expect(tab["#trends tbody tr"]).to_have_count(3)
    expect(tab["#trends tbody tr"].first.locator("td")).to_have_text(
        ["1", "75.00 s", "2.00", "75 %"]
    )


@pytest.mark.slow
def test_without_the_chart_library_the_table_stands_alone(statistics):
    tab = statistics(
        prepare=lambda page: page.route("**/uPlot.esm.js", lambda route: route.abort())
    )
    tab.tolerate(FAILED_REQUEST)
    expect(tab["#trends table"]).to_be_visible()
    expect(tab["#charts"]).to_be_hidden()


@pytest.mark.slow
def test_a_loss_is_filed_with_its_cause(open_tab):
    tab = open_tab(wall())
    tab.click(17)
    tab.load(coin_toss())
    tab.click(20)
    games = json.loads(export_data(tab))["games"]
    assert [game["cause"] for game in games] == ["mistake", "luck"]


def test_the_history_is_exported_as_csv(statistics):
    tab = statistics()
    with tab.page.expect_download() as download:
        tab.button("Export CSV").press("Enter")
    games = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [game["seconds"] for game in games] == [f"{game[4] / 1000:.3f}" for game in HISTORY]
    assert (games[0]["board"], games[0]["3bv_per_second"]) == ("Expert", "1.500")


@pytest.mark.slow
def test_the_csv_and_the_dates_follow_the_region_of_a_browser_whose_language_is_missing(statistics):
    tab = statistics(locale="it-IT")
    expect(tab["#best-time [data-field=about]"]).to_have_text(re.compile(r"^\d+ \w+ \d{4}$"))
    with tab.page.expect_download() as download:
        tab.button("Export CSV").press("Enter")
    text = download.value.path().read_text("utf-8-sig")
    assert ';Expert;expert;won;;"100,000";150;"1,500";' in text


@pytest.mark.slow
def test_a_review_that_comes_after_the_player_has_gone_back_does_not_open(open_tab):
    tab = open_tab(wasteful())
    tab.file_result()
    tab.press("Statistics")
    held = hold_back(tab, "**/review")
    tab["[data-list=best] a"].click()
    tab.page.keyboard.press("Escape")
    let_go(tab, held)
    tab.settle()
    expect(tab["#board"]).to_be_visible()
    expect(tab.page).to_have_url(tab.url)


@pytest.mark.slow
def test_a_game_without_a_replay_offers_no_review_whatever_its_id(open_tab):
    tab = open_tab()
    tab.store("history", [row("constructor", MONTH, "won", 5000, board=WALL)])
    tab.press("Statistics")
    expect(tab["[data-list=best] tbody tr"]).to_have_count(1)
    expect(tab["[data-list=best] a"]).to_have_count(0)


@pytest.mark.slow
def test_the_notes_of_recorded_games_are_not_kept_twice(open_tab):
    tab = open_tab(nearly_won())
    tab.store("history", [row("done", MONTH, "lost", 5000)])
    tab.store("journals", {"done": "i1.1", "unfinished": "i2.2"})
    tab.click(24)
    tab.rest()
    assert json.loads(tab.storage()["minesweeper/journals"])["data"] == {"unfinished": "i2.2"}
