"""Reviewing a game that was not played here: another program's, or one that came by a link."""

import re

import pytest
from playwright.sync_api import expect

from tests import videos
from tests.browser.dailies import lose_daily
from tests.browser.engine import ready_tab
from tests.browser.storage import export_data, import_data
from tests.games import wall, wasteful

LAYOUT = wall().layout


def load(tab, write=videos.avf, name="<b>Ann"):
    data = write(LAYOUT, videos.winning_clicks(LAYOUT), name=name)
    tab.visit("load")
    file = {"name": f"game.{write.__name__}", "mimeType": "", "buffer": data}
    tab["#board-file"].set_input_files(file)
    expect(tab["#review"]).to_have_attribute("data-result", "won")
    expect(tab["#review-headline"]).to_contain_text(name)
    tab.settle()


def shared_link(tab):
    tab["#review-share"].click()
    return tab["#review-link"].input_value()


def test_a_recording_is_reviewed_outlasts_a_reload_and_is_never_counted(open_tab):
    tab = open_tab(wall())
    load(tab)
    tab.keys("Home", "ArrowRight")
    expect(tab["#review-caption"]).to_contain_text("Move 2 of 7")
    expect(tab.page).to_have_url(re.compile("step=1"))
    tab.page.reload()
    expect(tab["#review"]).to_have_attribute("data-step", "1")
    tab.press("Analyse")
    expect(tab.cell(18)).to_have_attribute("data-odds", "0")
    assert tab.records() == {}
    assert tab.game() == wall()


@pytest.mark.slow
def test_playback_follows_the_recorded_pointer(open_tab):
    tab = open_tab()
    load(tab)
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(1000)
    tab.press("Play back")
    tab.page.clock.run_for(750)  # it has clicked cell 16, and is yet to move to cell 18
    tip, cell = tab["#review-pointer"].bounding_box(), tab["#r16"].bounding_box()
    assert all(0 < tip[axis] - cell[axis] < cell["width"] for axis in "xy")
    expect(tab["#review-trail polyline"]).to_have_attribute("points", re.compile(" "))


@pytest.mark.slow
def test_a_kept_game_is_found_again_travels_in_a_backup_and_can_be_let_go(open_tab):
    tab, other = open_tab(), open_tab()
    load(tab)
    tab.press("Pin")
    expect(tab["#message"]).to_contain_text("Pinned.")
    import_data(other, export_data(tab).encode())
    other.visit("load")
    other["#kept a"].get_by_text("<b>Ann").click()
    expect(other["#review"]).to_have_attribute("data-clicks", "8")
    expect(other["#review-trail"]).to_be_attached()
    other["#review-pin[aria-pressed=true]"].click()
    expect(other["#review-pin"]).to_have_attribute("aria-pressed", "false")
    assert '"kept": {},' in export_data(other)
    assert other.records() == {}


@pytest.mark.slow
def test_a_shared_review_opens_at_its_step_with_the_game_only_in_the_fragment(open_tab):
    tab = open_tab(wasteful())
    tab.press("Review")
    tab.keys("Home", "ArrowRight", "ArrowRight")
    link = shared_link(tab)
    assert re.fullmatch(r"review\?game=\w{16}&step=2", link.removeprefix(tab.url).partition("#")[0])
    friend = open_tab(url=link)
    expect(friend["#review-caption"]).to_contain_text("Move 3 of 8")
    assert friend.records() == {}
    friend.visit("load")
    friend["#code"].fill(link)
    friend.keys("Enter")
    expect(friend["#review"]).to_have_attribute("data-step", "2")
    expect(friend.page).to_have_url(link)
    friend.page.goto(link[:-9])
    expect(friend["main"]).to_contain_text("cut short")


@pytest.mark.slow
def test_a_shared_review_does_not_spoil_a_daily_that_is_still_to_play(open_tab):
    tab = open_tab()
    lose_daily(tab)
    tab.press("Review")
    link = shared_link(tab)
    friend = open_tab(url=link)
    expect(friend["#message"]).to_contain_text("Play it first")
    lose_daily(friend)
    friend.page.goto(link)
    expect(friend["#review"]).to_be_visible()


@pytest.mark.slow
def test_recordings_and_the_analysis_board_work_offline(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url)
    own_server.stop()
    for write in videos.avf, videos.rmv, videos.evf, videos.rawvf:
        load(tab, write, name="某玩家")
    tab.keys("Home")
    tab.press("Analyse")
    tab.click(15, button="right")
    expect(tab["#message"]).to_have_text("7 cells are safe. 2 cells are mines.")
