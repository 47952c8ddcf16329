"""The result panel, and the odds as a switch."""

import pytest
from playwright.sync_api import expect

from minesweeper.rules.moves import Action
from tests.browser.requests import hold_back, let_go
from tests.browser.tab import PHONE, stopped_at
from tests.clock import NOON
from tests.games import nearly_won, wall

_BURST = "(headline) => getComputedStyle(headline, '::after').animationName"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("best_ms", "motion", "standing", "animation"),
    [
        (7500, "no-preference", "New best time, by 2.50 s!", "burst"),
        (7500, "reduce", "New best time, by 2.50 s!", "none"),
        (4000, "no-preference", "Counted as a win. Your record is 4.00 s.", "none"),
    ],
)
def test_a_record_is_celebrated_with_its_margin(open_tab, best_ms, motion, standing, animation):
    tab = open_tab(nearly_won(), prepare=stopped_at(NOON), reduced_motion=motion)
    tab.store("history", [["old", 0, "custom-5x5-3", "won", best_ms, 8, 9, "mouse", ""]])
    tab.page.clock.run_for(5000)
    tab.click(24)
    expect(tab["#standing"]).to_have_text(standing)
    expect(tab["#announcer"]).to_have_text(f"5.00 s. {standing}")
    assert tab["#messages"].inner_text().count("5.00 s") == 1
    assert tab["#headline"].evaluate(_BURST) == animation


def test_the_details_count_clicks_by_kind(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON))
    tab.page.clock.run_for(4000)
    tab.click(15, 17, button="right")
    tab.click(15, 0, 10, 19)
    expect(tab["#outcome dl"]).to_be_hidden()
    tab["#outcome summary"].click()
    names, values = (tab[f"#outcome {part}"].all_inner_texts() for part in ("dt", "dd"))
    assert dict(zip(names, values, strict=True)) == {
        "Time": "4.00 s",
        "Estimated finish": "16.00 s",
        "3BV": "2/8",
        "3BV/s": "0.50",
        "Efficiency": "33\N{NO-BREAK SPACE}%",
        "Opening clicks": "2",
        "Flag clicks": "2",
        "Chords": "1",
        "Wasted clicks": "1",
    }


def test_the_result_is_put_aside_and_brought_back_and_the_next_one_opens(open_tab):
    tab = open_tab(wall(), **PHONE)
    tab.click(15)
    tab.press("Look at the board")
    expect(tab["#headline"]).to_be_hidden()
    expect(tab.button("Review")).to_be_in_viewport(ratio=1)
    tab.press("Result")
    expect(tab.button("Look at the board")).to_be_focused()
    expect(tab["#headline"]).to_be_visible()
    tab.keys("Escape")
    expect(tab["#headline"]).to_be_hidden()
    tab.press("Undo")
    tab.click(17)
    expect(tab["#headline"]).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_click_that_was_already_on_its_way_passes_through_the_panel(open_tab, motion):
    tab = open_tab(wall(), reduced_motion=motion)
    tab.page.context.new_cdp_session(tab.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    tab.click(15)
    box = tab.button("New game").bounding_box()
    tab.page.mouse.click(box["x"] + 9, box["y"] + 9)
    assert tab.game().over


def test_the_odds_stay_on_from_move_to_move_until_the_switch_or_escape(open_tab):
    tab = open_tab(wall().play(Action.FLAG, 15))
    switch = tab.button("Show odds")
    for turn_off in lambda: tab.press("Show odds"), lambda: tab.keys("Escape"):
        tab.press("Show odds")
        tab.click(16)
        tab.page.reload()
        expect(switch).to_have_attribute("aria-pressed", "true")
        expect(tab.cell(20)).to_have_attribute("data-odds", "0")
        turn_off()
        expect(switch).to_have_attribute("aria-pressed", "false")
        expect(tab["[data-odds], .aid"]).to_have_count(0)
        tab.press("Undo")


@pytest.mark.slow
def test_the_odds_follow_presses_that_come_before_their_answer(open_tab):
    tab = open_tab(wall())
    tab.at_once("#odds", "#odds")
    assert tab.game().assisted
    expect(tab["[data-odds]"]).to_have_count(0)
    held = hold_back(tab, "**/toggle-odds")
    tab.button("Show odds").click()
    tab.page.keyboard.press("Escape")
    let_go(tab, held)
    tab.settle()
    expect(tab["[data-odds]"]).to_have_count(0)


@pytest.mark.slow
def test_without_scripts_the_odds_are_a_switch_too(open_tab):
    tab = open_tab(wall(), java_script_enabled=False)
    tab.button("Show odds").click()
    tab.cell(16).click()
    tab.expect_cell(16, "open")
    expect(tab.cell(20)).to_have_attribute("data-odds", "0")
    tab.button("Show odds").click()
    expect(tab["[data-odds]"]).to_have_count(0)
