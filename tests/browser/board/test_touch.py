"""Taps, long presses, drags and pinches."""

import pytest
from playwright.sync_api import expect

from minesweeper.rules.cells import first
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import draw_layout, neighbours
from tests.browser.phones import SCREENS, Fingers, phone, with_timers_stopped
from tests.games import WALL, opened, wall


def two_thumbs_down(tab, first_place, second_place, apart_ms):
    fingers = Fingers(tab)
    fingers.send("touchStart", first_place)
    expect(tab["[data-ui-pressed]"]).to_have_count(1)
    tab.page.clock.run_for(apart_ms)
    fingers.send("touchStart", first_place, second_place)
    return fingers


def page_scrolls_sideways(tab):
    return tab["html"].evaluate("(html) => html.scrollWidth > html.clientWidth")


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_expert_fits_a_phone_either_way_up_and_every_corner_can_be_tapped(open_tab, screen):
    tab = with_timers_stopped(phone(open_tab, opened(Setup.named("expert"), 200), screen))
    frame = tab["#stage .frame"]
    assert not page_scrolls_sideways(tab)
    assert frame.evaluate("(frame) => frame.scrollWidth <= frame.clientWidth")
    assert tab.cell(0).bounding_box()["width"] >= 20
    expect(tab["#board [role=row]"]).to_have_count(30 if screen[0] < screen[1] else 16)
    tab.button("Flag mode").tap()
    for corner in 0, 29, 450, 479:
        tab.cell(corner).tap()
        tab.expect_cell(corner, "flag")
        for control in "#flag-mode", "#timer", "#status":
            expect(tab[control]).to_be_in_viewport(ratio=1)


def test_turning_the_phone_changes_only_the_view(open_tab):
    game = opened(Setup.named("expert"))
    tab = phone(open_tab, game)
    mine = first(game.layout.mines)
    row, column = divmod(mine, 30)
    tab.click(mine, button="right")
    expect(tab.cell(mine)).to_have_accessible_name(f"Row {column + 1}, column {16 - row}: flag")
    tab.cell(0).focus()
    tab.keys("ArrowDown", "ArrowLeft")
    expect(tab.cell(31)).to_be_focused()
    tab.page.set_viewport_size({"width": 740, "height": 360})
    expect(tab.cell(mine)).to_have_accessible_name(f"Row {row + 1}, column {column + 1}: flag")
    assert tab.game().position == game.play(Action.FLAG, mine).position


@pytest.mark.slow
def test_on_a_turned_hex_board_the_cells_that_touch_are_neighbours(open_tab):
    setup = Setup.named("expert", hexagonal=True)
    tab = phone(open_tab, Game.new(setup))
    expect(tab["#board [role=row]"]).to_have_count(30)
    for cell in 100, 130:
        x, y = tab.centre(cell)
        reach = 1.1 * tab.cell(cell).bounding_box()["height"]
        near = [other + down for other in range(cell - 2, cell + 3) for down in (-30, 0, 30)]
        touching = {c for c in near if 0 < abs(complex(*tab.centre(c)) - complex(x, y)) < reach}
        assert touching == neighbours(setup.grid, cell)


@pytest.mark.slow
def test_a_board_that_cannot_fit_scrolls_in_its_frame_and_stays_scrolled(open_tab):
    tab = phone(open_tab, Game.new(Setup(Grid(50, 40), 1)))
    tab.choose("turn", False)
    tab.choose("cellSize", "large")
    assert tab.cell(0).bounding_box()["width"] == 40
    assert not page_scrolls_sideways(tab)
    tab.cell(1030).scroll_into_view_if_needed()
    before = tab.centre(1030)
    tab.click(1030)
    tab.expect_cell(1030, "open")
    assert tab.centre(1030) == before


@pytest.mark.parametrize("android", [True, False])
def test_a_long_press_flags_once_and_lifting_opens_nothing(open_tab, android):
    tab = phone(open_tab, wall())
    tab.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => ++buzzes }")
    fingers = Fingers(tab)
    fingers.send("touchStart", tab.centre(15))
    tab.expect_cell(15, "flag")
    if android:
        tab.cell(15).dispatch_event("contextmenu")
    fingers.send("touchEnd")
    assert [move.action for move in tab.game().moves] == [Action.FLAG]
    assert tab.page.evaluate("buzzes") == 1


@pytest.mark.slow
def test_androids_own_long_press_flags_once_when_it_comes_first(open_tab):
    tab = with_timers_stopped(phone(open_tab, wall()))
    fingers = Fingers(tab)
    fingers.send("touchStart", tab.centre(15))
    expect(tab["[data-ui-pressed]"]).to_have_count(1)
    tab.cell(15).dispatch_event("contextmenu")
    tab.expect_cell(15, "flag")
    tab.page.clock.run_for(1000)
    fingers.send("touchEnd")
    assert [move.action for move in tab.game().moves] == [Action.FLAG]


def test_in_flag_mode_a_long_press_opens(open_tab):
    tab = phone(open_tab, wall())
    tab.button("Flag mode").tap()
    Fingers(tab).send("touchStart", tab.centre(16))
    tab.expect_cell(16, "open")


@pytest.mark.slow
def test_the_delay_of_a_long_press_is_a_setting(open_tab):
    tab = phone(open_tab, wall())
    tab.choose("longPress", "120")
    Fingers(with_timers_stopped(tab)).send("touchStart", tab.centre(15))
    expect(tab["[data-ui-pressed]"]).to_have_count(1)
    tab.page.clock.run_for(120)
    tab.expect_cell(15, "flag")


def test_a_tap_may_drift_but_a_slide_or_a_pinch_does_nothing(open_tab):
    tab = with_timers_stopped(phone(open_tab, wall()))
    fingers = Fingers(tab)
    x, y = tab.centre(16)
    other_x, _ = tab.centre(18)
    fingers.stroke([(x, y)], [(x + 20, y)], [(x + 40, y)], [(x, y)])
    fingers.stroke([(x, y)], [(x + 14, y)])  # too short for the browser to call it a scroll
    fingers.stroke([(x, y), (other_x, y)], [(x - 3, y), (other_x + 3, y)])
    tab.page.clock.run_for(1000)
    assert tab.game().position == wall().position
    fingers.stroke([(x, y)], [(x + 8, y + 6)])
    tab.expect_cell(16, "open")


@pytest.mark.slow
@pytest.mark.parametrize(("overlap_ms", "state"), [(60, "open"), (200, "hidden")])
def test_two_thumbs_may_overlap_for_a_moment(open_tab, overlap_ms, state):
    tab = with_timers_stopped(phone(open_tab, wall()))
    left, right = tab.centre(16), tab.centre(18)
    fingers = two_thumbs_down(tab, left, right, apart_ms=80)
    expect(tab.cell(18)).to_have_attribute("data-ui-pressed", "")
    tab.page.clock.run_for(overlap_ms)
    fingers.change("touchEnd", 0, left)
    fingers.change("touchEnd", 1, right)
    tab.settle()
    for cell in 16, 18:
        tab.expect_cell(cell, state)


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_a_tall_board_hides_neither_resume_nor_the_move_under_review(open_tab, screen):
    game = opened(Setup.named("expert"))
    tab = phone(open_tab, game, screen)
    tab.open_menu()
    tab.press("Pause")
    expect(tab.button("Resume")).to_be_in_viewport(ratio=1)
    tab.press("Resume")
    tab.click(game.layout.mines.bit_length() - 1)
    tab.press("Review")
    tab.press("Previous move")
    for part in "#review [aria-current]", "#timeline", "#review-caption strong":
        expect(tab[part]).to_be_in_viewport(ratio=0.9)


@pytest.mark.slow
def test_flag_mode_survives_a_restart_and_each_tab_keeps_its_own(open_tab):
    tab = phone(open_tab, wall())
    tab.press("Flag mode")
    restarted = tab.sibling()
    expect(restarted.button("Flag mode")).to_have_attribute("aria-pressed", "true")
    tab.press("Flag mode")
    restarted.page.reload()
    expect(restarted.button("Flag mode")).to_have_attribute("aria-pressed", "true")
    expect(tab.sibling().button("Flag mode")).to_have_attribute("aria-pressed", "false")


def test_a_double_tap_on_resume_opens_no_cell(open_tab):
    tab = with_timers_stopped(phone(open_tab, Game.practice_on(draw_layout(WALL))))
    tab.click(16)
    tab.open_menu()
    tab.press("Pause")
    box = tab.button("Resume").bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tab.page.touchscreen.tap(*place)
    expect(tab["#board"]).to_be_visible()
    tab.page.touchscreen.tap(*place)
    assert not tab.game().moves
    tab.page.touchscreen.tap(*place)
    assert tab.game().moves


@pytest.mark.slow
def test_one_thumb_may_tap_while_the_other_rests_after_a_long_press(open_tab):
    tab = with_timers_stopped(phone(open_tab, wall()))
    left, right = tab.centre(15), tab.centre(18)
    fingers = two_thumbs_down(tab, left, right, apart_ms=400)
    fingers.change("touchEnd", 1, right)
    tab.expect_cell(15, "flag")
    tab.expect_cell(18, "open")


@pytest.mark.slow
def test_flag_mode_survives_the_back_button_and_a_reload(open_tab):
    tab = phone(open_tab, wall())
    tab.start_daily()
    tab.press("Flag mode")
    tab.page.go_back()
    tab.page.reload()
    expect(tab.button("Flag mode")).to_have_attribute("aria-pressed", "true")
