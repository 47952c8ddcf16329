"""What counts, and the clock."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from minesweeper.rules.cells import first
from minesweeper.rules.moves import Action
from tests.browser.tab import FAILED_REQUEST, NOON, stopped_at
from tests.chromium import LAN_NAME
from tests.games import nearly_won, wall

WALL = "custom-5x5-3"


def set_hidden(tab, hidden):
    tab.page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def daily_row(day, result):
    return [day, 0, "daily", result, 50_000, 60, 70, "mouse", day]


def test_a_game_is_recorded_once_across_reloads_and_tabs(open_tab):
    tab = open_tab(nearly_won())
    assert tab.records() == {}
    tab.click(24)
    expect(tab["#standing"]).to_have_text("New best time!")
    tab.page.reload()
    assert tab.sibling().records() == tab.records() == {WALL: (1, 1, True)}


@pytest.mark.parametrize(
    ("before_winning", "record", "standing"),
    [
        (["Hint"], (1, 1, False), "assisted"),
        (["Show odds"], (1, 1, False), "assisted"),
        ([16, "Undo"], (1, 1, False), "assisted"),
        ([15, "Undo"], (1, 0, False), "A loss stays a loss"),
        ([15, "Replay"], (1, 0, False), "Practice"),
        (["Replay"], None, "Practice"),
    ],
)
def test_what_a_win_counts_as(open_tab, before_winning, record, standing):
    tab = open_tab(wall())
    for step in before_winning:
        tab.press(step) if isinstance(step, str) else tab.click(step)
    tab.win()
    expect(tab["#standing"]).to_contain_text(standing)
    assert tab.records().get(WALL) == record


def test_each_mode_has_its_own_records(open_tab):
    tab = open_tab()
    for label in "Hex", "No guessing":
        tab.page.get_by_label(label).check()
        tab.settle()
        tab.click(40)
        tab.win()
    assert set(tab.records()) == {"beginner+hex", "beginner+hex+no-guess"}


def test_statistics_add_up(open_tab):
    results = ["won", "won", "assisted", "lost", "won", "lost", "won", "won"]
    times = [9000, 7500, 1000, 500, 8000, 600, 12_340, 7990]
    tab = open_tab()
    tab.store(
        "history",
        [
            [f"game {index}", index, "expert", result, ms, 170, 200, "keys", ""]
            for index, (result, ms) in enumerate(zip(results, times, strict=True))
        ],
    )
    tab.press("Statistics")
    expert = tab["[data-category=expert]"]
    expect(expert).to_have_attribute("data-best-ms", "7500")
    expect(expert.locator("dd")).to_have_text(["8", "6", "75 %", "2", "3"])
    best = ["7.50 s", "7.99 s", "8.00 s", "9.00 s", "12.34 s"]
    expect(expert.locator("[data-list=best] td:nth-child(2)")).to_have_text(best)
    expect(expert.locator("[data-list=recent] tbody tr").first).to_contain_text("7.99 sWonkeys")
    expect(expert.locator(".chart rect")).to_have_count(6)


def test_the_clock_counts_only_the_time_played(open_tab):
    tab = open_tab(nearly_won(), prepare=stopped_at(NOON))
    clock = tab.page.clock
    clock.run_for(3250)
    tab.keys("p")
    clock.run_for(5000)
    tab.page.reload()
    expect(tab["#board"]).to_be_hidden()
    expect(tab["#timer"]).to_have_text("3")
    tab.press("Resume")
    clock.run_for(1000)
    set_hidden(tab, True)
    expect(tab["#board"]).to_be_hidden()
    clock.run_for(9000)
    set_hidden(tab, False)
    clock.set_system_time(NOON + timedelta(hours=2))
    clock.run_for(500)
    tab.page.reload()
    clock.run_for(2000)
    tab.click(24)
    expect(tab["#summary"]).to_contain_text("Won in 6.75 s")


def test_the_end_gives_3bv_speed_and_efficiency(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON))
    tab.page.clock.run_for(4000)
    tab.click(15, 17, 19, button="right")
    tab.click(15)
    tab.win()
    expect(tab["#summary"]).to_contain_text("3BV 8 · 3BV/s 2.00 · Efficiency 73 %")


@pytest.mark.parametrize("host", ["127.0.0.1", LAN_NAME])
def test_copy_score_copies_the_visible_summary(open_tab, server, host):
    tab = open_tab(
        nearly_won().play(Action.REVEAL, 24, 5000), server.url.replace("127.0.0.1", host)
    )
    assert tab.page.evaluate("'clipboard' in navigator") == (host != LAN_NAME)
    tab.press("Copy score")
    expect(tab["#announcer"]).to_have_text("Score copied.")
    tab.page.evaluate("() => document.body.append(document.createElement('textarea'))")
    tab["textarea"].press("ControlOrMeta+v")
    expect(tab["textarea"]).to_have_value(tab["#summary"].inner_text())


def test_the_first_attempt_at_the_daily_is_the_result(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON), timezone_id="UTC")
    tab.start_daily()
    tab.click(first(tab.game().layout.mines))
    expect(tab["#standing"]).to_have_text("Counted as a loss.")
    tab.page.context.clear_cookies(name="minesweeper_daily")
    tab.page.reload()
    expect(tab["#board"]).to_be_hidden()
    tab.press("Start")
    tab.win()
    assert tab.game().practice
    assert tab.records() == {"daily": (1, 0, False)}
    tab["#leave-daily"].click()
    assert tab.game().position == wall().position


def test_a_daily_keeps_its_local_date_past_midnight_and_the_new_one_is_offered(open_tab):
    # Noon in UTC, less a minute, is a minute to midnight twelve hours to the east.
    tab = open_tab(prepare=stopped_at(NOON.replace(hour=11, minute=59)), timezone_id="Etc/GMT-12")
    tab.start_daily()
    expect(tab["#new-day"]).to_be_hidden()
    tab.page.clock.fast_forward("02:00")
    expect(tab["#new-day"]).to_be_visible()
    tab.win()
    assert tab.game().day == NOON.date()
    tab.press("Start today’s board")
    assert (tab.game().day, tab.game().practice) == (NOON.date() + timedelta(1), False)


def test_a_daily_win_tells_the_streak(open_tab):
    tab = open_tab(prepare=stopped_at(NOON), timezone_id="UTC")
    tab.store("history", [daily_row(str(NOON.date() - timedelta(1)), "won")])
    tab.start_daily()
    tab.win()
    expect(tab["#standing"]).to_contain_text("2 days in a row")


def test_an_earlier_days_loss_stays_as_it_is_under_the_cover(open_tab):
    tab = open_tab(prepare=stopped_at(NOON), timezone_id="UTC")
    tab.start_daily()
    tab.click(first(tab.game().layout.mines))
    tab.page.clock.fast_forward("24:00:00")
    tab.page.reload()
    expect(tab.button("Start")).to_be_visible()
    tab.keys("u")
    tab.expect_status("lost")


@pytest.mark.parametrize(
    ("today", "zone", "streak"),
    [
        ("2027-04-01T10:00:00+02:00", "Europe/Berlin", "5"),
        ("2027-04-02T23:30:00+02:00", "Europe/Berlin", "5"),
        ("2027-04-03T00:30:00+02:00", "Europe/Berlin", "0"),
        ("2027-03-31T20:00:00-10:00", "Pacific/Honolulu", "5"),
    ],
)
def test_daily_streaks_cross_month_ends_daylight_saving_and_time_zones(
    open_tab, today, zone, streak
):
    tab = open_tab(prepare=stopped_at(datetime.fromisoformat(today)), timezone_id=zone)
    results = {f"2027-03-{day}": "won" for day in (24, 25, 28, 29, 31)}
    results |= {"2027-03-27": "lost", "2027-03-30": "assisted", "2027-04-01": "won"}
    tab.store("history", [daily_row(day, result) for day, result in results.items()])
    tab.press("Statistics")
    expect(tab["#daily-record [data-field=streak]"]).to_have_text(streak)
    expect(tab["#daily-record [data-field=longest]"]).to_have_text("5")


def test_an_earlier_daily_is_played_from_the_calendar_as_practice(open_tab):
    tab = open_tab()
    tab.press("Statistics")
    tab.press("Previous month")
    tab["#calendar button"].first.click()
    assert (tab.game().day.day, tab.game().practice) == (1, True)


def test_a_pause_holds_in_every_window_and_through_many_other_games(open_tab):
    tab = open_tab()
    tab.start_daily()
    tab.url += "daily/"
    other = tab.sibling()
    tab.keys("p")
    expect(tab.button("Resume")).to_be_focused()
    expect(other["#board"]).to_be_hidden()
    other.page.close()
    for _ in range(13):
        tab.press("New game")
        tab.click(40)
    tab["#daily-link"].click()
    expect(tab.button("Resume")).to_be_visible()


def test_a_result_is_recorded_even_if_the_dialogs_styles_do_not_arrive(open_tab):
    def abort(route):
        route.abort()

    tab = open_tab(nearly_won(), prepare=lambda page: page.route("**/dialogs.css", abort))
    tab.tolerate(FAILED_REQUEST)
    tab.click(24)
    assert tab.records() == {WALL: (1, 1, True)}


def test_a_category_from_a_later_release_is_listed_with_the_rest(open_tab):
    tab = open_tab()
    keys = ["custom-7x7-1+hex", "expert+unheard-of"]
    tab.store("history", [[key, 0, key, "won", 9000, 8, 9, "mouse", ""] for key in keys])
    assert tab.records() == dict.fromkeys(keys, (1, 1, True))
    expect(tab["[data-category] strong"]).to_have_text([keys[1], "7 × 7 with 1 mine, hex"])
    expect(tab["#message"]).to_be_empty()


def test_statistics_ask_the_server_nothing_about_presets_or_games_played_here(open_tab):
    tab = open_tab(nearly_won())
    tab.store("history", [["old", 0, "expert+hex", "lost", 9000, 8, 9, "mouse", ""]])
    tab.click(24)
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    assert tab.records() == {WALL: (1, 1, True), "expert+hex": (1, 0, False)}
    expect(tab["[data-category] strong"]).to_have_text(["5 × 5 with 3 mines", "Expert, hex"])
    assert asked == []
