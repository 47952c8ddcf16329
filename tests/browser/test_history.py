"""What counts, and the clock."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from minesweeper.rules.moves import Action
from tests.browser.tab import FAILED_REQUEST, stopped_at
from tests.chromium import LAN_NAME
from tests.clock import NOON
from tests.games import SAFE, nearly_won, wall

WALL = "custom-5x5-3"


def set_hidden(tab, hidden):
    tab.page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_game_is_recorded_once_across_reloads_and_tabs(open_tab):
    tab = open_tab(nearly_won())
    assert tab.records() == {}
    tab.click(24)
    expect(tab["#standing"]).to_have_text("New best time!")
    tab.page.reload()
    assert tab.sibling().records() == tab.records() == {WALL: (1, 1, True)}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before_winning", "record", "standing"),
    [
        (["Hint"], (1, 1, False), "A win with help sets no record."),
        (["Show odds"], (1, 1, False), "A win with help sets no record."),
        ([16, "Undo"], (1, 1, False), "A win with help sets no record."),
        ([15, "Undo"], (1, 0, False), "Your statistics keep it as a loss."),
        ([15, "Replay"], (1, 0, False), ""),
        (["Replay"], None, ""),
    ],
)
def test_what_a_win_counts_as(open_tab, before_winning, record, standing):
    tab = open_tab(wall())
    for step in before_winning:
        tab.press(step) if isinstance(step, str) else tab.click(step)
    tab.win()
    expect(tab["#standing"]).to_have_text(standing)
    assert tab.records().get(WALL) == record


@pytest.mark.slow
def test_each_mode_has_its_own_records(open_tab):
    tab = open_tab()
    for choose in lambda: tab.play_with("Hex"), lambda: tab.pick("mode-no-guess"):
        choose()
        tab.click(40)
        tab.win()
    assert set(tab.records()) == {"beginner+hex", "beginner+hex+no-guess"}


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
    expect(tab["#headline [data-measure=time] dd"]).to_have_text("6.75 s")


@pytest.mark.slow
@pytest.mark.parametrize("host", ["127.0.0.1", LAN_NAME])
def test_copy_score_copies_a_summary(open_tab, server, host):
    tab = open_tab(
        nearly_won().play(Action.REVEAL, 24, 5000), server.url.replace("127.0.0.1", host)
    )
    assert tab.page.evaluate("'clipboard' in navigator") == (host != LAN_NAME)
    tab.press("Copy score")
    expect(tab["#announcer"]).to_have_text("Score copied.")
    tab.page.evaluate("() => document.body.append(document.createElement('textarea'))")
    tab["textarea"].press("ControlOrMeta+v")
    expect(tab["textarea"]).to_have_value(
        "Minesweeper, 5 × 5 with 3 mines\nWon in 5.00 s\n"
        "3BV 8 · 3BV/s 1.60 · Efficiency 100\N{NO-BREAK SPACE}%"
    )


@pytest.mark.slow
def test_efficiency_counts_wasted_right_clicks_but_a_two_button_chord_once(open_tab):
    tab = open_tab(wall())
    tab.click(15, 10, 0, button="right")
    tab.cell(10).hover()
    for step, button in ("down", "right"), ("down", "left"), ("up", "left"), ("up", "right"):
        getattr(tab.page.mouse, step)(button=button)
    tab.click(*SAFE[1:])
    expect(tab["#efficiency"]).to_contain_text("73 %")  # 8 of 3BV in 11 clicks, with the first


@pytest.mark.slow
def test_trying_from_the_first_move_starts_the_clock_at_zero(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON))
    tab.page.clock.fast_forward(55_000)
    tab.click(15)
    tab.press("Review")
    tab.keys("Home")
    tab.press("Try from here")
    tab.expect_status("playing")
    expect(tab["#timer"]).to_have_text("0")


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_result_is_recorded_even_if_the_styles_do_not_arrive(open_tab):
    def abort(route):
        route.abort()

    tab = open_tab(nearly_won(), prepare=lambda page: page.route("**/all.css", abort))
    tab.tolerate(FAILED_REQUEST)
    tab.click(24)
    assert tab.records() == {WALL: (1, 1, True)}


@pytest.mark.slow
def test_a_category_from_a_later_release_is_listed_with_the_rest(open_tab):
    tab = open_tab()
    keys = ["custom-7x7-1+hex", "expert+unheard-of"]
    rows = [[key, at, key, "won", 9000, 8, 9, "mouse", ""] for at, key in enumerate(keys)]
    tab.store("history", rows)
    assert tab.records() == dict.fromkeys(keys, (1, 1, True))
    tab.back()
    expect(tab["[data-category] strong"]).to_have_text([keys[1], "7 × 7 with 1 mine, hex"])
    expect(tab["#message"]).to_be_empty()


@pytest.mark.slow
def test_statistics_ask_the_server_nothing_about_presets_or_games_played_here(open_tab):
    tab = open_tab(nearly_won())
    tab.store("history", [["old", 0, "expert+hex", "lost", 9000, 8, 9, "mouse", ""]])
    tab.click(24)
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.visit("statistics")
    expect(tab["[data-category] strong"]).to_have_text(["5 × 5 with 3 mines", "Expert, hex"])
    assert [url for url in asked if "/titles" in url] == []
