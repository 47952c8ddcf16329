"""The review's screen."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from minesweeper.rules.cells import first
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.browser.looks import set_text_size
from tests.browser.requests import hold_back, let_go
from tests.browser.tab import PHONE, stopped_at
from tests.clock import NOON
from tests.games import SAFE, from_cookie, longest, opened, timed, tricky_endgame, wall, wasteful

LOST = timed(wall(), (1000, Action.REVEAL, 16), (3000, Action.FLAG, 15), (1000, Action.REVEAL, 17))


@pytest.fixture
def review(open_tab):
    def review(game, **options):
        tab = open_tab(game, **options)
        tab.press("Review")
        return tab

    return review


def expect_step(tab, step):
    expect(tab["#timeline input"]).to_have_value(str(step))


def point_at(tab, share):
    box = tab["#timeline .plot"].bounding_box()
    return box["x"] + share * box["width"], box["y"] + box["height"] / 2


def test_a_review_steps_by_keys_and_leaves_the_game_alone(review):
    tab = review(LOST)
    caption = tab["#review-caption"]
    expect(caption).to_contain_text("the numbers gave that mine away")
    tab.keys("End")
    expect(tab["#r17"]).to_have_attribute("data-state", "exploded")
    tab.keys("Home")
    expect(caption).to_contain_text("Move 1 of 3 took 1.00 s. Proven safe.")
    expect(tab["#r17"]).to_have_attribute("data-state", "hidden")
    tab.keys("PageDown", "ArrowRight")
    expect(tab["#review [aria-current]"]).to_have_id("r17")
    expect(tab["#review [data-hint=safe]"]).to_have_count(1)
    expect(tab["#timeline input"]).to_have_attribute(
        "aria-valuetext", "4.00 s, with 2 of 3 moves made"
    )
    tab["#review"].get_by_label("Odds").check()
    expect(tab["#r17"]).to_have_attribute("data-odds", "1")
    tab["#review"].get_by_label("Odds").uncheck()
    expect(tab["#review [data-odds]"]).to_have_count(0)
    tab.keys("ArrowLeft")
    assert from_cookie(tab.page.context.cookies()[0]["value"]) == LOST
    tab.press("Try from here")
    assert tab.game().position == LOST.rewind(1).position
    tab.win()
    assert tab.records() == {}


def test_the_mouse_scrubs_by_time_even_beyond_the_timeline(review):
    tab = review(LOST)
    tab.page.mouse.move(*point_at(tab, 0.1))
    tab.page.mouse.down()
    expect_step(tab, 0)
    x, _y = point_at(tab, 0.7)
    tab.page.mouse.move(x, 100)
    expect_step(tab, 1)
    expect(tab["#review-clock"]).to_contain_text("3.")
    tab.page.mouse.up()
    tab.page.mouse.move(*point_at(tab, 0.9))
    expect(tab["#review-caption"]).to_contain_text("Move 2 of 3")


@pytest.mark.slow
def test_a_tap_beside_a_marker_means_the_marker(review):
    tab = review(LOST, **PHONE)
    x, y = point_at(tab, 1)
    tab.page.touchscreen.tap(x - 6, y)
    expect_step(tab, 2)


@pytest.mark.slow
def test_a_finger_scrubs_without_panning(review):
    tab = review(LOST, **PHONE)
    touch = tab.page.context.new_cdp_session(tab.page)
    for kind, share in ("touchStart", 0.1), ("touchMove", 0.3), ("touchMove", 0.9):
        x, y = point_at(tab, share)
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    expect_step(tab, 2)


@pytest.mark.slow
@pytest.mark.parametrize("speed", [0.5, 1, 4])
def test_playback_keeps_the_pace_of_the_game(review, speed):
    tab = review(LOST, prepare=stopped_at(NOON))
    tab["#review-speed"].select_option(str(speed))
    tab.press("Play back")
    for game_ms, step in (900, 0), (200, 1), (2800, 1), (200, 2), (1000, 3):
        tab.page.clock.run_for(int(game_ms / speed))
        expect_step(tab, step)
    expect(tab["#review-clock"]).to_have_text("5.00 s")
    expect(tab["#review-caption"]).to_contain_text("The end")
    expect(tab["#review-play"]).to_have_attribute("aria-pressed", "false")


def test_space_plays_and_pauses(review):
    tab = review(LOST, prepare=stopped_at(NOON))
    for _ in range(2):
        tab.keys("Space")
        tab.page.clock.run_for(2000)
        expect_step(tab, 1)
    expect(tab["#review-caption"]).to_contain_text("Move 2 of 3")


@pytest.mark.slow
def test_a_late_comment_does_not_mark_another_step(review):
    tab = review(LOST, prepare=stopped_at(NOON))
    held = hold_back(tab, "**/review/comment")
    tab.page.keyboard.press("ArrowLeft")
    tab.button("Play back").click()
    let_go(tab, held)
    tab.settle()
    expect(tab["#review [data-cell][title]"]).to_have_count(0)
    expect(tab["#review-caption"]).to_be_empty()


@pytest.mark.slow
def test_a_proof_is_shown_on_request(review):
    tab = review(timed(wall(), (100, Action.REVEAL, 22), (100, Action.REVEAL, 17)))
    tab.keys("Home")
    expect(tab["#review [data-proof]"]).to_have_count(0)
    tab["#review"].get_by_label("Proof", exact=True).check()
    expect(tab["#review [data-proof]"].first).to_be_visible()


@pytest.mark.slow
def test_a_long_proof_is_paged_through_without_losing_the_focus(review):
    tab = review(wall().play(Action.REVEAL, 17))
    tab.keys("Home")
    tab.button("Why?").focus()
    for step in "1/2", "2/2":
        tab.keys("Enter")
        expect(tab["#review .pager"]).to_contain_text(step)
        expect(tab["#review-step-on"]).to_be_focused()


@pytest.mark.parametrize(
    "control", ["#review-step-on", "#review-speed", "#review-summary h2", "h1"]
)
def test_the_arrows_step_whatever_was_clicked_last(review, control):
    tab = review(wall().play(Action.REVEAL, 17))
    tab.keys("Home")
    tab[control].first.focus() if "speed" in control else tab[control].first.click()
    tab.settle()
    for key, step in ("ArrowRight", 1), ("ArrowLeft", 0), ("ArrowRight", 1):
        tab.keys(key)
        expect_step(tab, step)
    expect(tab["#review-speed"]).to_have_value("1")


@pytest.mark.slow
def test_the_better_guess_keeps_its_colour_among_the_odds(review):
    tab = review(tricky_endgame().play(Action.REVEAL, 14))
    tab.keys("Home")
    better = tab["#review [data-hint=guess]"]
    face = "(cell) => getComputedStyle(cell).getPropertyValue('--face')"
    before = better.evaluate(face)
    tab["#review"].get_by_label("Odds").check()
    expect(better).to_have_attribute("data-odds", "0.43750")
    assert better.evaluate(face) == before


@pytest.mark.slow
def test_on_a_phone_a_pause_is_shown_from_the_summary_and_then_drilled(review):
    tab = review(wasteful(), **PHONE)
    expect(tab[".lead strong"].first).to_be_in_viewport()
    tab.press("Summary")
    tab["#pauses [data-shows]"].click()
    expect(tab["#review [data-hint=safe]"]).to_be_in_viewport()
    expect(tab["#review-caption strong"]).to_be_in_viewport()
    tab["#pauses [href*=drill]"].click()
    expect(tab["#lesson[data-kind=drill]"]).to_be_attached()


@pytest.mark.slow
def test_back_from_a_drill_the_review_goes_on_where_it_was(review):
    tab = review(wasteful())
    tab.keys("Home", "ArrowRight")
    expect(tab.page).to_have_url(f"{tab.url}review?step=1")
    tab["#pauses [href*=drill]"].click()
    expect(tab["#lesson[data-kind=drill]"]).to_be_attached()
    tab.page.go_back()
    expect(tab["#review"]).to_be_visible()
    expect_step(tab, 1)
    tab.keys("Escape")
    tab.press("Review")
    expect_step(tab, 8)


@pytest.mark.slow
def test_space_plays_after_the_mouse_has_pressed_another_control(review):
    tab = review(LOST, prepare=stopped_at(NOON))
    tab.press("Previous move")
    tab.keys("Space")
    expect(tab["#review-play"]).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_the_board_under_review_is_about_as_large_as_in_play(open_tab):
    game = opened(Setup.named("expert"))
    tab = open_tab(game.play(Action.REVEAL, first(game.layout.mines)))
    in_play = tab.cell(0).bounding_box()["width"]
    tab.press("Review")
    assert tab["#r0"].bounding_box()["width"] >= 0.8 * in_play
    expect(tab["#review .board"]).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_idle_clicks_are_kept_across_a_reload_and_shown_where_they_fell(open_tab):
    tab = open_tab(wall(), prepare=stopped_at(NOON))
    tab.click(0)
    tab.page.clock.run_for(100)
    tab.click(4, button="right")
    tab.page.clock.run_for(100)
    tab.click(*SAFE)
    tab.page.reload()
    tab.press("Review")
    tab[".findings li"].filter(has_text="2 clicks did nothing").get_by_role("link").click()
    expect(tab["#r0[data-sign], #r4[data-sign]"]).to_have_count(2)


@pytest.mark.slow
def test_a_whole_game_on_the_largest_board_is_reviewed_from_its_first_move(open_tab):
    moves = list(longest().moves)
    tab = open_tab(longest().rewind(0))
    play = "({ play }, moves) => moves.forEach(([cell, gesture]) => play(cell, gesture, 'mouse'))"
    gestures = [(move.cell, "click" if move.action.opens else "flag") for move in moves]
    tab.run("board/play.js", play, gestures)
    tab.expect_status("won")
    assert tab.game().folded
    tab.press("New game")
    tab.page.reload()
    tab.press("Statistics")
    tab["[data-list=best] a"].click()
    expect(tab["#review"]).to_be_visible()
    tab.keys("Home")
    expect(tab["#review-caption"]).to_contain_text(f"Move 1 of {len(moves)} took")
    expect(tab["#review [data-state=open]"]).to_have_count(longest().origin.opened.bit_count())


@pytest.mark.slow
def test_the_clock_of_a_game_in_progress_waits_while_another_is_reviewed(open_tab):
    tab = open_tab(LOST, prepare=stopped_at(NOON))
    tab.file_result()
    tab.load(wall())
    tab.page.clock.run_for(2000)
    tab.press("Statistics")
    tab["[data-list=recent] a"].click()
    expect(tab["#review"]).to_be_visible()
    tab.keys("Home")
    tab.page.clock.run_for(60_000)
    tab.keys("Escape")
    expect(tab["#board"]).to_be_visible()
    tab.page.clock.run_for(1000)
    expect(tab["#timer"]).to_have_text("3")
    assert tab.game().position == wall().position


@pytest.mark.slow
def test_trying_from_a_dailys_review_leaves_the_regular_game_alone(open_tab):
    tab = open_tab(wall())
    tab.start_daily()
    tab.click(first(tab.game().layout.mines))
    tab.press("Review")
    tab.press("Try from here")
    assert tab.game().practice
    tab["#game-link"].click()
    assert tab.game() == wall()


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [1501, 1610])
def test_the_timelines_labels_are_whole_and_apart(review, seconds):
    moves = [(seconds * 1000 // 50, Action.FLAG, 15)] * 49
    game = timed(wall(), *moves, (seconds * 1000 // 50, Action.REVEAL, 17))
    tab = review(game, **PHONE)
    for percent in 100, 200:
        set_text_size(tab, percent)
        boxes = [label.bounding_box() for label in tab["#timeline .tick:visible"].all()]
        edges = [edge for box in boxes for edge in (box["x"], box["x"] + box["width"])]
        assert len(boxes) > 1
        assert all(a < b for a, b in pairwise([0, *edges, PHONE["viewport"]["width"]])), edges
