"""The board comes first: what is in view on each screen, and that nothing moves."""

from collections import defaultdict
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from minesweeper.rules.cells import each, first
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Mode, Setup
from tests.browser.looks import COUNT_COVERED, out_of_sight, set_text_size
from tests.browser.phones import SCREENS, Fingers, phone, with_timers_stopped
from tests.browser.requests import hold_back, let_go
from tests.browser.tab import stopped_at
from tests.clock import NOON
from tests.games import nearly_won, opened, safe_cells, wall

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
EXPERT = opened(Setup.named("expert"), 200)
NO_GUESS = Setup.named("expert", mode=Mode.NO_GUESS)
LARGEST = opened(Setup(Grid(50, 40), 400), 1020)
PHONES = [(390, 664), (360, 640)]
# For a moment, a result lets taps pass through it.
_IN_SIGHT = f"""(selector) => {{
  const all = [...document.querySelectorAll(selector)];
  return all.length && !({COUNT_COVERED})(all);
}}"""


def expect_in_sight(tab, selector):
    tab.page.wait_for_function(_IN_SIGHT, arg=selector)


def cell_px(tab):
    return tab.cell(0).bounding_box()["width"]


def shown_tools(tab):
    return tab[".tools"].get_by_role("button").all_inner_texts()


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_all_of_expert_is_in_view_on_a_phone_square_or_hex(open_tab, screen):
    tab = phone(open_tab, EXPERT, screen)
    for options in [], ["Hex"]:
        tab.play_with(*options)
        tab.click(200)
        expect(tab["#board"]).to_be_in_viewport(ratio=1)
        box = tab.cell(0).bounding_box()
        assert min(box["width"], box["height"]) >= 20
        assert not out_of_sight(tab["#board [data-cell], #flag-mode, #status, #timer"])
        expect(tab["#edges"]).to_have_attribute("data-more", "")


@pytest.mark.slow
@pytest.mark.parametrize("screen", [(820, 1180), (1180, 820)])
def test_a_tablets_board_fills_the_tablet(open_tab, screen):
    tab = phone(open_tab, None, screen)
    for game in EXPERT, Game.new(Setup.named("beginner")):
        tab.load(game)
        expect(tab["#board"]).to_be_in_viewport(ratio=1)
        box = tab["#board"].bounding_box()
        assert max(box["width"] / screen[0], box["height"] / screen[1]) > 0.6


def test_only_tools_that_can_act_are_shown(open_tab):
    tab = open_tab(**LAPTOP)
    expect(tab["#board"]).to_be_visible()
    assert shown_tools(tab) == ["Flag mode"]
    tab.load(wall())
    expect(tab["#board"]).to_be_visible()
    assert shown_tools(tab) == ["Replay", "Analyse", "Show odds", "Hint", "Pause", "Flag mode"]
    tab.click(16)
    assert "Undo" in shown_tools(tab)
    tab.press("Pause")
    assert shown_tools(tab) == ["Replay", "Pause", "Flag mode"]
    tab.press("New game")
    assert shown_tools(tab) == ["Undo", "Flag mode"]
    tab.press("Undo")
    tab.press("Resume")
    tab.click(15)
    assert shown_tools(tab) == ["Replay", "Analyse", "Show odds", "Undo"]
    boxes = [tab.button(name).bounding_box() for name in shown_tools(tab)]
    for box, next_box in pairwise(boxes):
        assert next_box["x"] == pytest.approx(box["x"] + box["width"], abs=1)


def test_the_focus_goes_to_the_board_when_its_tool_goes(open_tab):
    tab = open_tab(wall().play(Action.FLAG, 15))
    tab.button("Undo").press("Enter")
    expect(tab["#board :focus"]).to_have_count(1)


@pytest.mark.slow
@pytest.mark.parametrize("control", ["#review-game", "#outcome summary", "#step-on"])
def test_the_focus_goes_to_the_board_when_an_answer_removes_its_control(open_tab, control):
    tab = open_tab(wall())
    tab.click(17)
    tab[f"#messages {control}"].focus()
    tab.keys("u")
    tab.expect_status("playing")
    expect(tab.cell(17)).to_be_focused()


@pytest.mark.slow
def test_on_a_laptop_every_control_is_one_click_away_after_a_game(open_tab):
    tab = open_tab(EXPERT, **LAPTOP)
    tab.click(first(EXPERT.layout.mines))
    names = "New game", "Review", "Share", "Copy score", "Undo", "Replay", "Show odds", "Custom"
    for name in *names, "Classic", "No guessing", "Fair", "Why?", "Statistics", "Settings":
        assert not out_of_sight(tab.button(name)), name


def whole_evening(tab):
    """From before the first click to a loss, and on to a win. It yields after each step."""
    yield
    tab.at_once("#c200")
    yield
    mine = f"#c{first(tab.game().layout.mines)}"
    for control in "#hint", "#step-on", "#odds", "#odds", mine, "#step-on", "#undo":
        tab.at_once(control)
        yield
    tab.win()
    yield


@pytest.mark.slow
@pytest.mark.parametrize("skin", ["modern", "classic"])
def test_on_a_laptop_the_board_keeps_its_place_and_size_and_nothing_covers_it(open_tab, skin):
    tab = open_tab(Game.new(NO_GUESS), viewport={"width": 1280, "height": 650})
    tab.choose("skin", skin)
    places = set()
    for _ in whole_evening(tab):
        places.add(str([tab[part].bounding_box() for part in ("#board", "#new-game")]))
        assert not out_of_sight(tab["#board [data-cell], #new-game"])
        assert tab["#side"].evaluate("(side) => side.scrollHeight <= side.clientHeight")
    assert len(places) == 1


@pytest.mark.slow
@pytest.mark.parametrize("screen", [*PHONES, SCREENS[2]])
def test_on_a_phone_new_game_keeps_its_place_and_no_tool_moves_during_a_game(open_tab, screen):
    tab = phone(open_tab, Game.new(NO_GUESS), screen)
    places = defaultdict(set)
    for _ in whole_evening(tab):
        for part in "#new-game", "#open-menu", "#odds", "#undo", "#hint", "#flag-mode":
            if tab[part].is_visible():
                places[part].add(str(tab[part].bounding_box()))
    assert {part: len(boxes) for part, boxes in places.items()} == dict.fromkeys(places, 1)
    counter, button, clock, board = (
        tab[part].bounding_box() for part in ("#flags", "#new-game", "#clock", "#stage")
    )
    assert counter["x"] < button["x"] < clock["x"]
    assert button["y"] + button["height"] <= board["y"]


@pytest.mark.slow
@pytest.mark.parametrize("screen", PHONES)
@pytest.mark.parametrize("tag", ["en", "de", "ru"])
def test_on_a_phone_the_result_is_a_strip_and_the_cells_that_it_names_are_in_view(
    open_tab, screen, tag
):
    tab = phone(open_tab, EXPERT, screen, locale=tag)
    mines = sorted(each(EXPERT.layout.mines), key=lambda cell: cell % 30)
    for mine in mines[0], mines[50], mines[-1]:
        tab.at_once(f"#c{mine}")
        expect_in_sight(tab, f"#review-game, .why, #board [data-hint], #c{mine}")
        assert tab["#messages"].bounding_box()["height"] <= screen[1] / 4
        tab.at_once("#step-on")
        expect_in_sight(tab, "#board [data-sign]:not([data-sign^=found])")
        tab.at_once("#undo")
        assert cell_px(tab) >= 20
    tab.load(nearly_won())
    tab.click(24)
    expect_in_sight(tab, "#headline dd, #review-game")
    assert tab["#messages"].bounding_box()["height"] <= screen[1] / 4


@pytest.mark.slow
def test_a_phone_zooms_out_while_a_verdict_names_cells_that_are_far_apart(open_tab):
    tab = phone(open_tab, LARGEST, PHONES[1])
    expect(tab["#board[data-fitted]"]).to_be_visible()
    usual_px = cell_px(tab)
    tab.at_once(f"#c{LARGEST.layout.mines.bit_length() - 1}")
    expect_in_sight(tab, "#board :is([data-hint], [data-state=exploded])")
    tab.at_once("#undo")
    assert cell_px(tab) == usual_px


@pytest.mark.slow
def test_a_board_that_does_not_fit_pans_in_its_frame_and_shows_where_it_goes_on(open_tab):
    tab = phone(open_tab, LARGEST)
    expect(tab["#edges"]).to_have_attribute("data-more", "left top right bottom")
    bar = tab[".tools"].bounding_box()
    tab["#stage .frame"].evaluate("(frame) => frame.scrollTo(0, 0)")
    expect(tab["#edges"]).to_have_attribute("data-more", "right bottom")
    assert tab[".tools"].bounding_box() == bar
    assert tab["html"].evaluate("(html) => html.scrollHeight <= html.clientHeight")
    for part in "html", "#stage .frame":
        expect(tab[part]).not_to_have_css("overscroll-behavior-y", "auto")


@pytest.mark.slow
def test_the_zoom_button_shows_the_whole_board_and_a_tap_then_only_zooms_in(open_tab):
    tab = with_timers_stopped(phone(open_tab, LARGEST))
    tab.button("Zoom out").tap()
    assert not out_of_sight(tab["#c0, #c1999"])
    tab.page.clock.run_for(1000)
    tab.page.touchscreen.tap(*tab.centre(1999))
    expect(tab.button("Zoom out")).to_be_visible()
    assert not out_of_sight(tab.cell(1999))
    assert tab.game() == LARGEST


def test_a_pinch_zooms_about_the_fingers_plays_nothing_and_outlasts_a_reload(open_tab):
    tab = phone(open_tab, EXPERT)
    expect(tab["#board"]).to_be_visible()
    (x, y), usual_px = tab.centre(255), cell_px(tab)
    Fingers(tab).stroke(*[[(x, y - half), (x, y + half)] for half in range(50, 101, 10)])
    expect(tab.button("Zoom out")).to_be_visible()
    assert cell_px(tab) == 2 * usual_px
    assert tab.centre(255) == pytest.approx((x, y), abs=3)
    assert tab.page.evaluate("visualViewport.scale") == 1
    assert tab.game() == EXPERT
    tab.at_once("#new-game")
    assert cell_px(tab) == 2 * usual_px
    tab.page.reload()
    expect(tab.button("Zoom out")).to_be_visible()
    assert cell_px(tab) == 2 * usual_px


@pytest.mark.slow
def test_the_last_move_stays_in_view_through_a_turn_of_the_phone_and_a_reload(open_tab):
    tab = phone(open_tab, EXPERT)
    tab.choose("cellSize", "huge")
    tab.click(478, button="right")
    for width, height in SCREENS[2], SCREENS[0]:
        tab.page.set_viewport_size({"width": width, "height": height})
        expect(tab["#board [role=row]"]).to_have_count(30 if width < height else 16)
        expect_in_sight(tab, "#c478")
    tab.page.reload()
    expect_in_sight(tab, "#c478")


@pytest.mark.slow
@pytest.mark.parametrize(("button", "marks"), [("Hint", "hint"), ("Show odds", "odds='0'")])
def test_a_hint_and_the_odds_are_brought_into_view(open_tab, button, marks):
    tab = phone(open_tab, opened(Setup(Grid(50, 40), 400), 1999))
    tab["#stage .frame"].evaluate("(frame) => frame.scrollTo(9999, 0)")
    tab.press(button)
    assert out_of_sight(tab[f"[data-{marks}]"]) < tab[f"[data-{marks}]"].count()


@pytest.mark.slow
def test_on_a_phone_a_note_takes_room_from_the_board_only_when_it_was_asked_for(open_tab):
    tab = phone(open_tab, EXPERT)
    cells = tab["#board [data-cell]"]
    for _ in range(2):
        tab.press("Hint")
        assert out_of_sight(cells)
        tab.button("Dismiss").press("Enter")
        assert not out_of_sight(cells)
    tab.press("Show odds")
    said = tab["#message"].text_content()
    tab.at_once(*[f"#c{cell}" for cell in safe_cells(EXPERT)[::20]])
    assert tab["#message"].text_content() != said
    assert not out_of_sight(cells)
    tab.at_once("#new-game")
    expect(tab["#message"]).to_contain_text("Undo brings back")
    assert not out_of_sight(cells)


@pytest.mark.slow
def test_on_a_phone_a_note_with_a_button_stays_until_it_is_dismissed(open_tab):
    tab = phone(open_tab, None, PHONES[0], prepare=stopped_at(NOON))
    tab.start_daily()
    one, another = safe_cells(tab.game())[:2]
    tab.click(one, button="right")
    tab.page.clock.fast_forward(24 * 3_600_000)
    expect(tab.button("Start today’s board")).to_be_visible()
    tab.click(another, button="right")
    expect(tab.button("Start today’s board")).to_be_visible()
    tab.button("Dismiss").tap()
    expect(tab["#messages"]).to_be_hidden()


@pytest.mark.slow
def test_a_page_that_was_magnified_beside_the_board_can_be_pinched_back_on_it(open_tab):
    tab = phone(open_tab, wall())
    session = tab.page.context.new_cdp_session(tab.page)
    for scale, touch_action in (2, "manipulation"), (1, "pan-x pan-y"):
        session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": scale})
        expect(tab["#stage .frame"]).to_have_css("touch-action", touch_action)


@pytest.mark.slow
@pytest.mark.parametrize("screen", [(1280, 720), *SCREENS[::2]])
def test_with_large_text_the_controls_stay_on_the_screen(open_tab, screen):
    tab = phone(open_tab, wall(), screen)
    set_text_size(tab, 200)
    expect_in_sight(tab, "#status, #timer, #hint, #flag-mode")
    tab.at_once("#c15")
    tab["#review-game"].scroll_into_view_if_needed()
    expect_in_sight(tab, "#review-game, #new-game, #c15")
    assert tab["html"].evaluate("(html) => html.scrollWidth <= html.clientWidth")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("screen", "insets"), [((390, 844), (47, 0, 34)), ((844, 390), (0, 47, 21))]
)
def test_nothing_lies_under_a_notch_or_the_home_bar(open_tab, screen, insets):
    tab = phone(open_tab, EXPERT, screen)
    top, sides, bottom = insets
    tab.page.context.new_cdp_session(tab.page).send(
        "Emulation.setSafeAreaInsetsOverride",
        {"insets": {"top": top, "left": sides, "right": sides, "bottom": bottom}},
    )

    def assert_clear(part):
        box = tab[part].bounding_box()
        assert sides <= box["x"] <= screen[0] - sides - box["width"], part
        assert top <= box["y"] <= screen[1] - bottom - box["height"], part

    tab.open_menu()
    for part in "#stage", ".gauges", ".tools", "#menu":
        assert_clear(part)
    tab.press("Settings")
    for part in "#way-back", "#open-menu", "h1":
        assert_clear(part)
    tab.keys("Escape")
    assert cell_px(tab) >= 20
    expect(tab["#edges"]).to_have_attribute("data-more", "")


@pytest.mark.slow
def test_the_custom_form_changes_nothing_until_play_and_loses_nothing_to_a_late_answer(open_tab):
    tab = open_tab(wall())
    held = hold_back(tab, "**/new")
    tab["#pick-expert"].click()
    tab.button("Custom").click()
    tab["#custom-width"].fill("12")
    tab["#custom"].get_by_label("Hex").check()
    expect(tab["#preview [data-grid=hex]"]).to_be_visible()
    let_go(tab, held)
    tab.page.unroute("**/new")
    assert tab.game().setup == Setup.named("expert")
    tab.press("Play")
    assert tab.game().setup == Setup(Grid(12, 5, hexagonal=True), 3)
    expect(tab["#custom"]).to_be_hidden()
    expect(tab["#board :focus"]).to_have_count(1)
    expect(tab["#tags"]).to_have_text("12 × 5 with 3 mines Hex")


@pytest.mark.slow
def test_a_choice_that_was_cancelled_is_forgotten(open_tab):
    tab = phone(open_tab, wall(), (1180, 820))
    tab.pick("pick-custom")
    expect(tab["#custom"]).to_be_focused()  # and not a field, which would bring up a keyboard
    tab["#custom"].get_by_label("Hex").check()
    tab.press("Cancel")
    tab.pick("pick-custom")
    expect(tab["#custom"].get_by_label("Hex")).not_to_be_checked()
    assert tab.game() == wall()


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS[::2])
def test_without_scripts_a_phone_has_the_menu_and_a_result_that_covers_nothing(open_tab, screen):
    tab = phone(open_tab, wall(), screen, java_script_enabled=False)
    tab.cell(15).click()
    tab.expect_status("lost")
    assert not out_of_sight(tab["#board [data-cell]"])
    tab["#review-game"].hover()  # which waits until the result takes taps
    assert not out_of_sight(tab["#new-game, #review-game"])
    tab.button("Menu").click()
    tab.button("Custom").click()
    tab["#custom"].get_by_label("Hex").check()
    tab.button("Play").click()
    expect(tab["#board"]).to_have_attribute("data-grid", "hex")
