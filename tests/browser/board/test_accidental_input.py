"""Only a gesture that means a move plays one, and a click that dismisses does nothing else."""

import pytest
from playwright.sync_api import expect

from minesweeper.formats import share_code
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.browser.phones import Fingers, phone, with_timers_stopped
from tests.browser.tab import PHONE
from tests.games import opened, wall

CTRL = 2
UNTIL_GLIDING = """async (frame) => {
  while (frame.scrollTop < 200) await new Promise(requestAnimationFrame);
}"""
UNTIL_AT_REST = """async (frame) => {
  for (let before; before !== frame.scrollTop; ) {
    before = frame.scrollTop;
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  }
}"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def watch_posts(tab):
    posts = []
    tab.page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    return posts


@pytest.mark.slow
def test_a_touch_that_stops_a_flick_plays_nothing_and_the_next_one_does(open_tab):
    tab = phone(open_tab, Game.new(Setup(Grid(6, 40), 100)))
    tab.choose("cellSize", "huge")
    tab.choose("longPress", "500")
    fingers = Fingers(tab)
    fingers.flick((180, 600), (180, 450))
    tab["#stage .frame"].evaluate(UNTIL_GLIDING)
    fingers.stroke([(180, 300)])
    tab["#stage .frame"].evaluate(UNTIL_AT_REST)
    assert tab.game().start is None
    fingers.stroke([(180, 300)])
    expect(tab["#status"]).to_have_attribute("data-status", "playing")


def test_a_slow_drag_plants_no_flag(open_tab):
    tab = with_timers_stopped(phone(open_tab, wall()))
    fingers = Fingers(tab)
    x, y = tab.centre(16)
    fingers.send("touchStart", (x, y))
    for px in range(1, 12):
        tab.page.clock.run_for(40)
        fingers.send("touchMove", (x, y + px))
    fingers.send("touchEnd")
    assert tab.game() == wall()


@pytest.mark.slow
@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("by_touch", [True, False])
def test_a_click_on_the_dimmed_board_only_closes_the_custom_form(open_tab, scripts, by_touch):
    tab = open_tab(Game.new(Setup.named("expert")), java_script_enabled=scripts, has_touch=by_touch)
    posts = watch_posts(tab)
    place = tab.centre(0)
    tab["#pick-custom"].click()
    (tab.page.touchscreen.tap if by_touch else tab.page.mouse.click)(*place)
    expect(tab["#custom"]).to_be_hidden()
    tab.cell(16).click()
    tab.expect_cell(16, "open")
    assert len(posts) == 1


@pytest.mark.slow
def test_a_double_click_on_a_backdrop_opens_no_cell(open_tab):
    game = opened(Setup.named("expert"), 200)
    tab = open_tab(game)
    place = tab.centre(450)
    tab["#pick-custom"].click()
    tab.page.mouse.dblclick(*place)
    expect(tab["dialog[open], :popover-open"]).to_have_count(0)
    assert tab.game() == game


def test_a_tap_on_a_dialogs_backdrop_presses_no_button_beneath(open_tab):
    lost = wall().play(Action.REVEAL, 15)
    tab = open_tab(lost, **PHONE)
    place = centre(tab.button("Undo"))
    tab.press("More")
    tab.press("Share")
    # The standard lets a browser close it as the finger lifts, before the click finds its target.
    tab["#share"].evaluate("(dialog) => (dialog.onpointerup = () => dialog.close())")
    tab.page.touchscreen.tap(*place)
    expect(tab["#share"]).to_be_hidden()
    assert tab.game() == lost


@pytest.mark.slow
@pytest.mark.parametrize("opener", ["Hint", "Menu"])
def test_a_double_tap_that_puts_a_note_or_the_menu_away_opens_no_cell(open_tab, opener):
    game = opened(Setup.named("expert"), 200)
    tab = with_timers_stopped(phone(open_tab, game))
    tab.press(opener)
    place = centre(tab["#dismiss"]) if opener == "Hint" else tab.centre(0)
    for _ in range(2):
        tab.page.touchscreen.tap(*place)
    assert tab.game().position == game.position
    tab.page.touchscreen.tap(*place)
    assert tab.game().position != game.position


def test_the_second_half_of_a_double_click_presses_nothing_that_moved_under_it(open_tab, server):
    tab = with_timers_stopped(open_tab(url=f"{server.url}?board={share_code.encode(wall())}"))
    posts = watch_posts(tab)
    place = centre(tab.button("Play this board"))  # the bar's buttons are about to move up to here
    for _ in range(2):
        tab.page.mouse.click(*place)
        tab.settle()
    assert len(posts) == 1
    expect(tab.button("Flag mode")).to_have_attribute("aria-pressed", "false")


@pytest.mark.slow
@pytest.mark.parametrize("tip_first", [False, True])
def test_a_pens_barrel_button_flags(open_tab, tip_first):
    tab = with_timers_stopped(open_tab(wall()))
    # Windows opens its menu only after the release, too late to be taken for a long press.
    tab.page.evaluate("addEventListener('contextmenu', (event) => event.stopPropagation(), true)")
    session = tab.page.context.new_cdp_session(tab.page)
    x, y = tab.centre(15)
    steps = [("Pressed", "right", 2), ("Released", "right", 0)]
    if tip_first:
        steps = [("Pressed", "left", 1), ("Pressed", "right", 3), ("Released", "right", 1)]
        steps.append(("Released", "left", 0))
    for kind, button, buttons in steps:
        pen = {"x": x, "y": y, "pointerType": "pen", "button": button, "buttons": buttons}
        session.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", "clickCount": 1} | pen)
    assert [(move.action, move.cell) for move in tab.game().moves] == [(Action.FLAG, 15)]


@pytest.mark.slow
def test_a_ctrl_click_flags_once_with_or_without_pointer_events(open_tab):
    tab = with_timers_stopped(open_tab(wall()))
    for kind in "mousedown", "contextmenu", "mouseup", "click":
        tab.cell(15).dispatch_event(kind, {"ctrlKey": True})
    tab.cell(17).click(modifiers=["Control"])
    assert [(move.action, move.cell) for move in tab.game().moves] == [
        (Action.FLAG, 15),
        (Action.FLAG, 17),
    ]


@pytest.mark.slow
def test_a_pen_with_ctrl_held_makes_one_move_and_not_two(open_tab):
    game = wall().play(Action.FLAG, 15)
    tab = with_timers_stopped(open_tab(game))
    session = tab.page.context.new_cdp_session(tab.page)
    x, y = tab.centre(15)
    pen = {"x": x, "y": y, "pointerType": "pen", "button": "left", "modifiers": CTRL}
    for kind in "mousePressed", "mouseReleased":
        session.send("Input.dispatchMouseEvent", {"type": kind, "clickCount": 1} | pen)
    assert tab.game() == game


@pytest.mark.slow
def test_a_double_click_is_as_slow_as_the_system_says(open_tab):
    game = opened(Setup.named("expert"))
    tab = with_timers_stopped(open_tab(game))
    tab.press("Pause")
    tab.button("Resume").hover()
    for count, moves in (1, 0), (2, 0), (1, 1):
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)
        assert len(tab.game().moves) == moves
        tab.page.clock.run_for(480)
