"""Requests that cross: each gets its own answer, and none disturbs another."""

import pytest
from playwright.sync_api import expect

from minesweeper.rules.moves import Action
from tests.browser.requests import hold_back, let_go
from tests.browser.tab import stopped_at
from tests.clock import NOON
from tests.games import wall

LOST = wall().play(Action.REVEAL, 16, 1000).play(Action.REVEAL, 15, 7000)


def test_a_new_game_does_not_wait_for_a_review(open_tab):
    tab = open_tab(LOST, prepare=stopped_at(NOON))
    held = hold_back(tab, "**/review")
    tab.button("Review").click()
    tab.page.keyboard.press("n")
    tab.expect_status("ready")
    expect(tab["#timer"]).to_have_text("0")
    expect(tab[".frame[style*='--cell'] > #board"]).to_be_visible()
    with tab.page.expect_response("**/review"):
        let_go(tab, held)
    tab.click(12)
    assert tab.page.url == tab.url


@pytest.mark.slow
def test_a_late_share_does_not_cover_a_game_that_has_gone_on(open_tab):
    tab = open_tab(LOST, prepare=stopped_at(NOON))
    held = hold_back(tab, "**/share")
    tab.button("Share").press("Enter")
    tab.page.keyboard.press("u")
    tab.expect_status("playing")
    with tab.page.expect_response("**/share"):
        let_go(tab, held)
    tab.click(18)
    expect(tab["dialog[open]"]).to_have_count(0)


def test_a_double_click_on_share_opens_it_once(open_tab):
    tab = open_tab(LOST)
    held = hold_back(tab, "**/share")
    with tab.page.expect_request("**/share"):
        tab.button("Share").dblclick()
    let_go(tab, held)
    expect(tab["#share-link"]).to_be_visible()
    expect(tab[".htmx-request"]).to_have_count(0)
    assert len(held) == 1


@pytest.mark.slow
def test_a_dialog_outlasts_the_second_half_of_a_double_click_but_not_a_later_click(open_tab):
    tab = open_tab(LOST)
    tab.button("Share").dblclick(delay=50)
    expect(tab["dialog[open]"]).to_be_visible()
    tab.page.mouse.click(5, 400)
    expect(tab["dialog[open]"]).to_have_count(0)


@pytest.mark.slow
def test_presses_of_different_buttons_are_played_in_their_order(open_tab):
    tab = open_tab(wall())
    tab.at_once("#c16", "#c18", "#c20", "#undo", "#undo", "#c21", "#undo", "#c22", "#hint")
    assert [move.cell for move in tab.game().moves] == [16, 22]
    expect(tab["[data-hint]"]).to_have_count(1)


def test_a_released_cell_looks_pressed_until_its_answer_is_in(open_tab):
    tab = open_tab(wall())
    held = hold_back(tab, "**/gesture")
    with tab.page.expect_request("**/gesture"):
        tab.cell(16).click()
    tab.cell(15).click(button="right")
    expect(tab["#c16[data-ui-pressed], #c15[data-ui-flagging]"]).to_have_count(2)
    let_go(tab, held)
    tab.page.unroute("**/gesture")
    tab.expect_cell(15, "flag")
    expect(tab["[data-ui-pressed], [data-ui-flagging]"]).to_have_count(0)


@pytest.mark.slow
def test_a_ctrl_click_on_the_daily_opens_another_tab(open_tab):
    tab = open_tab(wall())
    with tab.page.context.expect_page() as opened:
        tab["#daily-link"].click(modifiers=["ControlOrMeta"])
    expect(opened.value).to_have_url(tab.url + "daily/")
    assert tab.game() == wall()


@pytest.mark.slow
@pytest.mark.parametrize("scripts", [True, False])
def test_a_refused_size_is_mended_where_it_was_typed(open_tab, scripts):
    tab = open_tab(wall(), java_script_enabled=scripts)
    tab.tolerate("status of 400")
    tab["#pick-custom"].click()
    expect(tab["#custom-width"]).to_be_focused()
    tab["#custom-width"].fill("7")
    tab["#custom-height"].fill("tall")
    tab["#custom-height"].press("Enter")
    expect(tab["#custom-error"]).to_be_in_viewport(ratio=1)
    expect(tab["#custom-height"]).to_be_focused()
    tab["#custom-height"].fill("8")
    tab["#custom-height"].press("Enter")
    expect(tab["#board[data-width='7'][data-height='8']"]).to_be_visible()


def test_a_refused_code_stays_in_its_field_with_the_error(open_tab):
    tab = open_tab(wall())
    tab.tolerate("status of 400")
    tab.press("Load a board")
    tab["#code"].fill("AQID")
    tab.keys("Enter")
    expect(tab["#code-error"]).to_contain_text("damaged")
    expect(tab["#code"]).to_have_value("AQID")
    expect(tab["#code"]).to_be_focused()


@pytest.mark.slow
def test_a_refusal_leaves_the_caret_and_later_typing_alone(open_tab):
    tab = open_tab()
    tab.tolerate("status of 400")
    held = hold_back(tab, "**/new")
    tab["#pick-custom"].click()
    tab["#custom-width"].fill("99")
    with tab.page.expect_request("**/new"):
        tab.page.keyboard.press("Enter")
    tab.page.keyboard.press("Backspace")
    let_go(tab, held)
    expect(tab["#custom-error"]).to_be_visible()
    tab.page.keyboard.press("Backspace")
    tab.page.keyboard.type("20")
    expect(tab["#custom-width"]).to_have_value("20")


@pytest.mark.slow
@pytest.mark.parametrize("key", ["Backspace", "Escape"])
def test_a_refused_size_is_forgotten_once_it_is_edited_or_left(open_tab, key):
    tab = open_tab()
    tab.tolerate("status of 400")
    tab["#pick-custom"].click()
    tab["#custom-width"].fill("99")
    tab.keys("Enter")
    expect(tab["#custom-error"]).to_be_visible()
    tab.keys(key)
    expect(tab["#custom-error"]).to_be_empty()
    expect(tab["[aria-invalid]"]).to_have_count(0)
    expect(tab["#message"]).to_be_empty()
