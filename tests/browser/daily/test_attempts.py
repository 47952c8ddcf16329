"""The daily: its dates, its streak, and an attempt that is spent only on purpose."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from minesweeper.dealing.daily import daily_game
from minesweeper.formats import share_code
from minesweeper.rules.cells import first
from tests.browser.dailies import daily_row
from tests.browser.tab import stopped_at
from tests.clock import NOON
from tests.games import safe_cells, wall

TODAY = NOON.date()
TOMORROW = TODAY + timedelta(1)
# The days on either side of a midnight. The server takes both.
OLD_DAY, NEW_DAY = TODAY, TOMORROW
GIVE_UP = "Give up the attempt, and practise"


def link_to(day, tab):
    return f"{tab.url}?board={share_code.encode(daily_game(day, practice=False))}"


def expect_streak(tab, days):
    expect(tab["[data-streak]"]).to_have_attribute("data-streak", str(days))


@pytest.fixture
def at_noon(open_tab):
    return open_tab(wall(), prepare=stopped_at(NOON), timezone_id="UTC", locale="en-GB")


@pytest.fixture
def after_midnight(open_tab):
    """Yesterday's daily is on show and unfinished. The day before, it was won."""
    tab = open_tab(prepare=stopped_at(NOON), timezone_id="UTC", locale="en-GB")
    tab.store("history", [daily_row(str(OLD_DAY - timedelta(1)), "won")])
    tab.start_daily()
    tab.page.clock.set_system_time(NOON + timedelta(1))
    tab.page.reload()
    return tab


def practise_yesterday(tab):
    tab.page.goto(link_to(OLD_DAY, tab))
    tab.press("Practise anyway")


def test_the_first_attempt_at_the_daily_is_the_result(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON), timezone_id="UTC")
    tab.start_daily()
    tab.click(first(tab.game().layout.mines))
    assert tab.records() == {"daily": (1, 0, False)}
    tab.page.context.clear_cookies(name="minesweeper_daily")
    tab.page.evaluate("localStorage.removeItem('minesweeper/daily-game')")
    tab.page.reload()
    expect(tab["#board"]).to_be_hidden()
    tab.press("Start as practice")
    tab.win()
    assert tab.game().practice
    assert tab.records() == {"daily": (1, 0, False)}
    tab["#game-link"].click()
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


@pytest.mark.slow
def test_a_daily_win_tells_the_streak(open_tab):
    tab = open_tab(prepare=stopped_at(NOON), timezone_id="UTC")
    tab.store("history", [daily_row(str(NOON.date() - timedelta(1)), "won")])
    tab.start_daily()
    tab.win()
    expect(tab["[data-streak='2']"]).to_have_text("2 days in a row")


@pytest.mark.slow
def test_an_earlier_days_loss_stays_as_it_is_under_the_cover(open_tab):
    tab = open_tab(prepare=stopped_at(NOON), timezone_id="UTC")
    tab.start_daily()
    tab.click(first(tab.game().layout.mines))
    tab.page.clock.fast_forward("24:00:00")
    tab.page.reload()
    expect(tab.button("Start")).to_be_visible()
    for part in "#outcome", "#tags", "#timer", "#message":
        expect(tab[part]).to_be_hidden()
    expect(tab.button("Review")).to_be_hidden()
    tab.keys("u")
    tab.expect_status("lost")


@pytest.mark.slow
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
    tab.visit("daily")
    expect_streak(tab, streak)
    expect(tab["#longest-streak"]).to_have_text("Longest streak: 5")


@pytest.mark.slow
def test_the_main_action_of_a_shared_daily_is_the_counted_attempt(at_noon):
    tab = at_noon
    tab.page.goto(link_to(TODAY, tab))
    expect(tab.button(GIVE_UP)).to_be_visible()
    tab["#offer .primary:visible"].click()
    assert (tab.game().day, tab.game().practice) == (TODAY, False)
    expect(tab["#offer"]).to_have_count(0)
    tab.page.goto(link_to(TODAY, tab))
    expect(tab["#offer .primary:visible"]).to_have_text("Continue the daily")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("day", "words"), [(TODAY, "first attempt"), (TOMORROW, "ends any streak")]
)
def test_a_pasted_daily_spends_nothing_until_the_player_has_been_told(at_noon, day, words):
    tab = at_noon
    tab.press("Load a board")
    tab["#code"].fill(link_to(day, tab))
    tab.keys("Enter")
    expect(tab["#offer"]).to_be_focused()
    expect(tab["#offer"]).to_contain_text(words, use_inner_text=True)
    assert tab.game() == wall()
    assert "minesweeper/dailies" not in tab.storage()
    tab.press(GIVE_UP)
    assert (tab.game().day, tab.game().practice) == (day, True)


@pytest.mark.slow
def test_the_cover_does_not_promise_an_attempt_that_is_gone(at_noon):
    tab = at_noon
    tab["#daily-link"].click()
    expect(tab["#attempt > p:visible"]).to_contain_text("first attempt")
    other = tab.sibling()
    other.page.goto(link_to(TODAY, other))
    other.press(GIVE_UP)
    tab.page.clock.run_for(1000)
    expect(tab["#attempt > p:visible"]).to_contain_text("this is practice")
    expect(tab["#calendar [aria-current]"]).to_have_attribute("data-result", "practised")


@pytest.mark.slow
@pytest.mark.parametrize("route", ["button", "behind a replay", "link"])
def test_an_unfinished_daily_is_given_up_only_when_asked(after_midnight, route):
    tab = after_midnight
    start = tab.button("Start today’s board")
    if route == "behind a replay":
        tab.press("Replay")
    if route == "link":
        tab.page.goto(link_to(NEW_DAY, tab))
        start = tab["#offer .primary:visible"]
    tab.page.once("dialog", lambda question: question.dismiss())
    start.click()
    assert tab.game().day != NEW_DAY
    tab.page.once("dialog", lambda question: question.accept())
    start.click()
    tab.settle()
    tab.keys("u")
    assert (tab.game().day, tab.game().practice) == (NEW_DAY, False)


@pytest.mark.slow
def test_a_daily_that_was_lost_and_undone_has_nothing_left_to_give_up(after_midnight):
    tab = after_midnight
    tab.click(first(tab.game().layout.mines))
    tab.keys("u")
    tab.press("Start today’s board")
    assert tab.game().day == NEW_DAY


@pytest.mark.slow
def test_yesterdays_daily_keeps_the_streak_alive_and_is_listed_under_its_own_date(after_midnight):
    tab = after_midnight
    tab.press("Pause")
    expect_streak(tab, 1)
    tab.press("Resume")
    tab.win()
    expect(tab["[data-streak='2']"]).to_have_text("2 days in a row")
    tab.open_statistics("Daily")
    assert (
        tab["[data-list=recent] [data-field=date]"].first.inner_text().startswith(f"{OLD_DAY.day} ")
    )


@pytest.mark.slow
def test_an_unfinished_daily_that_was_practised_meanwhile_is_assisted(after_midnight):
    tab = after_midnight
    practise_yesterday(tab)
    expect(tab["#message"]).to_contain_text("it will be assisted")
    tab["#daily-link"].click()
    assert not tab.game().assisted
    practise_yesterday(tab)
    tab.click(first(tab.game().layout.mines))
    tab.page.goto(tab.url + "daily/")
    tab.click(safe_cells(tab.game())[0])
    expect(tab["#tags"]).to_contain_text("Assisted")
    tab.win()
    expect(tab["#standing"]).to_contain_text("sets no record")


@pytest.mark.slow
def test_without_scripts_a_shared_board_warns_that_it_replaces_the_game(open_tab, server):
    link = f"{server.url}?board={share_code.encode(wall())}"
    for game, scripts, warns in (wall(), False, True), (wall(), True, False), (None, False, False):
        tab = open_tab(game, java_script_enabled=scripts)
        tab.page.goto(link)
        assert ("replaces your unfinished game" in tab["#offer"].inner_text()) == warns


@pytest.mark.slow
def test_a_cover_does_not_call_an_attempt_begun_in_another_tab_practice(at_noon):
    at_noon["#daily-link"].click()
    at_noon.settle()
    at_noon.sibling().start_daily()
    at_noon.page.clock.run_for(1000)
    expect(at_noon["#attempt > p:visible"]).to_contain_text("which counts")


@pytest.mark.slow
def test_without_scripts_a_replay_cannot_cost_the_attempt(open_tab):
    tab = open_tab(java_script_enabled=False)
    tab["#daily-link"].click()
    tab.button("Start").click()
    tab.expect_status("playing")
    expect(tab.button("Replay")).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize("is_finished", [False, True])
def test_when_the_date_moves_back_today_is_played_and_tomorrow_is_kept(open_tab, is_finished):
    tab = open_tab(prepare=stopped_at(NOON + timedelta(1)), timezone_id="UTC")
    tab.store("history", [daily_row(str(TODAY - timedelta(1)), "won")])
    tab.start_daily()
    tab.win() if is_finished else tab.click(safe_cells(tab.game())[0])
    tomorrows = tab.game()
    tab.page.clock.set_system_time(NOON)
    tab.page.reload()
    tab.press("Start" if is_finished else "Start today’s board")
    assert (tab.game().day, tab.game().practice) == (TODAY, False)
    tab.win()
    expect_streak(tab, 3 if is_finished else 2)
    if not is_finished:
        tab.page.clock.set_system_time(NOON + timedelta(1))
        tab.page.reload()
        tab.press("Start")
        assert tab.game() == tomorrows
