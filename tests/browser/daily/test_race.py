"""Ghosts beside the board, and the chart afterwards."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from minesweeper.formats import share_code
from minesweeper.rules.setup import Setup
from tests.browser.dailies import AT_NOON, follow, link_with, report
from tests.browser.tab import LAPTOP, PHONE
from tests.games import opened, safe_cells


def share_cleared(tab):
    game = tab.game()
    return game.position.opened.bit_count() / game.layout.safe.bit_count()


def progress(tab):
    return float(tab["[data-ghost]"].get_attribute("data-progress"))


def test_a_ghost_runs_as_its_player_did_and_the_chart_says_where_time_was_won(open_tab):
    tab = open_tab(**AT_NOON)
    tab.add_players("Ana", "Ben")
    tab.start_daily()
    expect(tab["#ghosts"]).to_be_hidden()
    opening = share_cleared(tab)
    tab.page.clock.run_for(10_000)
    tab.click(*safe_cells(tab.game())[:12])
    stuck_at = share_cleared(tab)
    tab.page.clock.run_for(30_000)
    tab.win()

    tab.switch_to("Ben")
    tab.press("Start")
    expect(tab["[data-ghost]"]).to_have_text("Ana")
    for seconds, share in (5, opening), (20, stuck_at):
        tab.page.clock.run_for(seconds * 1000)
        assert progress(tab) == pytest.approx(share, abs=0.02)
    tab.win()
    expect(tab["[data-ghost]"]).to_have_count(0)
    expect(tab["#place"]).to_have_text("Place 1 of 2 · 15.00 s ahead of Ana")
    expect(tab["#leaders bdi"].last).to_have_attribute("title", "Ben")
    expect(tab["#race figcaption"]).to_contain_text("Ana from")
    expect(tab["#race .gain"]).to_contain_text("You gained most on Ana")


@pytest.mark.slow
@pytest.mark.parametrize("screen", [LAPTOP, PHONE])
def test_one_press_or_a_hidden_clock_hides_the_ghosts_and_the_board_never_moves(open_tab, screen):
    alone, tab = open_tab(**AT_NOON | screen), open_tab(**AT_NOON | screen)
    alone.start_daily()
    follow(tab, link_with(tab, *(report(f"Rival {number}") for number in range(11))))
    tab.start_daily()
    expect(tab["[data-ghost] bdi:visible"]).to_have_count(11)
    assert tab["#board"].bounding_box() == alone["#board"].bounding_box()
    tab.press("Hide ghosts")
    expect(tab["[data-ghost]"]).to_have_count(0)
    assert tab["#board"].bounding_box() == alone["#board"].bounding_box()
    tab.button("Show ghosts").press("Enter")
    expect(tab["[data-ghost]"]).to_have_count(11)
    tab.choose("hideClock", True)
    expect(tab["#board"]).to_be_visible()
    expect(tab["[data-ghost]"]).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("screen", [LAPTOP, PHONE])
def test_a_time_to_beat_is_a_ghost_at_a_steady_pace(open_tab, screen):
    tab = open_tab(**AT_NOON | screen)
    board = replace(opened(Setup.named("expert", hexagonal=True)), to_beat_ms=40_000)
    tab.page.goto(f"{tab.url}?board={share_code.encode(board)}")
    tab.press("Play this board")
    opening = share_cleared(tab)
    tab.page.clock.run_for(20_000)
    assert progress(tab) == pytest.approx((opening + 1) / 2, abs=0.01)
    expect(tab["[data-ghost]"]).to_be_in_viewport()
