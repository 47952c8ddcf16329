"""The daily's home, and the earlier days that its calendar leads to."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from minesweeper.dealing.daily import daily_game
from minesweeper.formats import share_code
from minesweeper.rules.cells import first
from tests.browser.dailies import AT_NOON, TODAY, choose_day, daily_row, follow, lines
from tests.browser.storage import export_data, import_with
from tests.browser.tab import PHONE
from tests.games import safe_cells

YESTERDAY = TODAY - timedelta(1)


@pytest.fixture
def tab(open_tab):
    """Ana won the day before yesterday, and missed yesterday."""
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben")
    tab.store("history", [daily_row(str(TODAY - timedelta(2)), "won")])
    tab.visit("daily")
    return tab


def test_the_home_has_the_date_before_the_start_and_the_next_board_after_it(tab):
    expect(tab["#day-title"]).to_contain_text(f"{TODAY.day} {TODAY:%B}")
    expect(tab["#playing-as"]).to_have_text("Ana is playing.")
    expect(tab["#next-board"]).to_be_empty()
    tab.press("Start")
    expect(tab["#home"]).to_be_hidden()
    tab.page.clock.run_for(90_000)
    tab.win()
    expect(tab["#next-board"]).to_have_text("Next board in 11 h 59 min")
    expect(tab["[data-streak='1']"]).to_be_visible()
    assert lines(tab) == ["Ana 90.00 s", "Ben Not played"]


def test_a_first_attempt_at_an_earlier_day_is_late_everywhere_and_mends_no_streak(tab, open_tab):
    choose_day(tab, YESTERDAY)
    assert "minesweeper/dailies" not in tab.storage()
    tab.press("Start")
    expect(tab["#new-day"]).to_be_hidden()
    tab.page.clock.run_for(30_000)
    tab.win()
    assert (tab.game().day, tab.game().practice) == (YESTERDAY, False)
    expect(tab["#standing"]).to_contain_text("late")
    expect(tab["[data-streak='0']"]).to_be_visible()
    assert lines(tab)[0] == "Ana 30.00 s Late"
    tab.press("Share")
    link = tab["#result-link"].input_value()
    tab.keys("Escape")

    reader, restored = open_tab(**AT_NOON), open_tab(**AT_NOON)
    follow(reader, link)
    assert lines(reader)[0] == "Ana reported 30.00 s Late"
    import_with(restored, export_data(tab).encode())
    restored.visit("daily")
    choose_day(restored, YESTERDAY)
    expect(restored["#own-result"]).to_have_text("Won in 30.00 s, late")


@pytest.mark.slow
def test_a_second_go_at_an_earlier_day_is_practice(tab):
    choose_day(tab, TODAY - timedelta(400))
    tab.press("Start")
    tab.win()
    tab.page.reload()
    tab.settle()
    choose_day(tab, TODAY - timedelta(400))
    tab.press("Start as practice")
    tab.expect_status("playing")
    assert (tab.game().day, tab.game().practice) == (TODAY - timedelta(400), True)


@pytest.mark.slow
def test_todays_attempt_waits_while_an_earlier_day_is_played(tab):
    tab.press("Start")
    tab.click(safe_cells(tab.game())[0])
    todays = tab.game()
    tab.press("Pause")
    choose_day(tab, YESTERDAY)
    tab.press("Start")
    tab.win()
    tab.press("Start today’s board")
    assert tab.game() == todays


@pytest.mark.slow
def test_a_shared_board_of_an_unseen_day_can_be_the_late_attempt(tab):
    tab.page.goto(f"{tab.url}?board={share_code.encode(daily_game(YESTERDAY, practice=False))}")
    tab.press("Start it as the daily")
    assert (tab.game().day, tab.game().practice) == (YESTERDAY, False)


@pytest.mark.slow
def test_a_player_is_chosen_in_the_table_and_keeps_the_focus(tab):
    ben = tab["#household"].get_by_title("Ben")
    ben.press("Enter")
    tab.expect_player("Ben")
    tab.page.clock.run_for(2000)
    expect(ben).to_be_focused()


@pytest.mark.slow
def test_start_and_twelve_players_fit_a_phone(open_tab):
    tab = open_tab(**AT_NOON | PHONE | {"viewport": {"width": 390, "height": 664}})
    tab.add_players(*(f"Player {number}" for number in range(12)))
    tab.visit("daily")
    for part in [tab.button("Start"), *tab["#household .player"].all()]:
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_on_a_phone_a_lost_daily_is_shared_with_one_press_and_its_board_stays_put(open_tab):
    tab = open_tab(**AT_NOON | PHONE)
    tab.start_daily()
    before = tab["#board"].bounding_box()
    tab.click(first(tab.game().layout.mines))
    expect(tab.button("Share")).to_be_in_viewport()
    assert tab["#board"].bounding_box() == before
