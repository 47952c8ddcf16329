"""The result panel, and the odds as a switch."""

import pytest
from playwright.sync_api import expect

from minesweeper.rules.moves import Action
from tests.browser.requests import hold_back, let_go
from tests.browser.tab import PHONE, stopped_at
from tests.clock import NOON
from tests.games import nearly_won, wall


@pytest.mark.slow
@pytest.mark.parametrize(
    ("best_ms", "clicks", "standing", "bests"),
    [
        (7500, 8, "New best time, by 2.50 s!", ["Time", "3BV/s"]),
        (4000, 9, "Your record is 4.00 s.", ["Efficiency"]),
    ],
)
def test_a_win_shows_its_four_figures_and_marks_the_bests(
    open_tab, best_ms, clicks, standing, bests
):
    tab = open_tab(nearly_won(), prepare=stopped_at(NOON))
    tab.store("history", [["old", 0, "custom-5x5-3", "won", best_ms, 8, clicks, "mouse", ""]])
    tab.page.clock.run_for(5000)
    tab.click(24)
    expect(tab["#standing"]).to_have_text(standing)
    expect(tab["#headline dd"]).to_have_text(["5.00 s", "8", "1.60", "100 %"])
    expect(tab["[data-best] dt"]).to_have_text(bests)
    heard = tab["#announcer"].text_content()
    assert heard.startswith("Time 5.00 s")
    assert (heard.count("Personal best"), heard.endswith(standing)) == (len(bests), True)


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
        "Clicks to open": "2",
        "Flag clicks": "2",
        "Chords": "1",
        "Wasted clicks": "1",
    }


def test_on_a_phone_sharing_a_loss_waits_behind_more_and_the_next_result_is_a_strip(open_tab):
    tab = open_tab(wall(), **PHONE)
    for mine in 15, 17:
        tab.click(mine)
        expect(tab["#share-game:visible, #copy-score:visible"]).to_have_count(0)
        tab.press("More")
        expect(tab["#share-game:visible, #copy-score:visible"]).to_have_count(2)
        tab.press("Undo")


def test_a_refused_file_leaves_the_verdict_and_its_proof(open_tab):
    tab = open_tab(wall())
    tab.tolerate("status of 400")
    tab.click(17)
    verdict = tab["#message"].text_content()
    tab.run("sync/main.js", "({ enqueue }) => enqueue({ route: 'load' })")
    expect(tab["#notice"]).to_contain_text("Choose a file")
    expect(tab["#advice"]).to_have_text(verdict)
    tab.press("Why?")
    expect(tab["#notice"]).to_be_empty()
    expect(tab["#board [data-sign=number]"]).to_have_count(2)


@pytest.mark.slow
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_tap_that_was_already_on_its_way_passes_through_the_strip(open_tab, motion):
    tab = open_tab(wall(), reduced_motion=motion, **PHONE)
    tab.page.context.new_cdp_session(tab.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    tab.click(15)
    box = tab.button("Review").bounding_box()
    tab.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    tab.settle()
    assert tab.page.url == tab.url


def test_why_hands_the_focus_on_so_that_a_second_enter_opens_no_cell(open_tab):
    tab = open_tab(wall())
    tab.press("Hint")
    tab.button("Why?").press("Enter")
    expect(tab.button("Next step")).to_be_focused()


def test_a_hint_is_not_on_show_while_the_game_is_paused(open_tab):
    tab = open_tab(wall())
    tab.keys("h", "p")
    expect(tab["#messages"]).to_be_hidden()
    tab.keys("p")
    expect(tab["#advice:visible, .why:visible"]).to_have_count(2)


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
        expect(tab["[data-odds], .odds"]).to_have_count(0)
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


@pytest.mark.slow
def test_the_steps_of_a_proof_do_not_announce_the_result_again(open_tab):
    tab = open_tab(wall())
    tab.click(15)
    expect(tab["#announcer"]).to_contain_text("cleared")
    tab.press("Why?")
    expect(tab["#announcer"]).not_to_contain_text("cleared")
