"""The habits that players bring from other Minesweepers."""

import pytest
from playwright.sync_api import expect

from minesweeper.rules.cells import each, has
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import SHAPES, neighbours
from tests.browser.looks import marked
from tests.games import after, nearly_won, opened, wall

_COUNT_TONES = """window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) }"""


def test_a_tap_on_a_number_flags_its_mines_once_switched_on(open_tab):
    tab = open_tab(wall().play(Action.REVEAL, 16))
    tab.click(11)
    tab.expect_cell(15, "hidden")
    tab.choose("autoFlag", True)
    tab.click(11)
    expect(tab["#board [data-state=flag]"]).to_have_count(2)
    assert not tab.game().assisted


@pytest.mark.slow
def test_finished_numbers_are_dimmed_on_every_grid(open_tab):
    tab = open_tab(wall().play(Action.REVEAL, 16).play(Action.FLAG, 15))
    expect(tab["#board"]).to_be_visible()
    assert marked(tab, "data-ui-finished") == set()
    tab.choose("dimFinished", True)
    assert marked(tab, "data-ui-finished") == {10}
    tab.press("Undo")
    assert marked(tab, "data-ui-finished") == set()
    for shape in SHAPES:
        game = opened(Setup.named("intermediate", *shape))
        game = after(game, Action.FLAG, *each(game.layout.mines))
        tab.load(game)
        expect(tab["#board"]).to_be_visible()
        settled = game.position.opened | game.position.flags
        assert marked(tab, "data-ui-finished") == {
            cell
            for cell in each(game.position.opened & ~game.layout.zeros)
            if all(has(settled, near) for near in neighbours(game.setup.grid, cell))
        }


def test_the_counter_can_show_mines_left_and_the_clock_can_wait_for_the_end(open_tab):
    tab = open_tab(nearly_won())
    expect(tab["#mines-left"]).to_be_hidden()
    tab.choose("minesLeft", True)
    tab.choose("hideClock", True)
    tab.click(15, button="right")
    expect(tab["#mines-left"]).to_have_text("2")
    for part in "#status", "#timer":
        expect(tab[part]).to_be_hidden()
    tab.click(24)
    expect(tab["#timer"]).to_be_visible()
    expect(tab["#standing"]).to_have_text("New best time!")


def test_keys_can_act_under_the_pointer_until_an_arrow_takes_over(open_tab):
    tab = open_tab(wall())
    tab.cell(15).hover()
    tab.keys("f", "f")
    assert tab.game() == wall()
    tab.choose("keysAtPointer", True)
    for cell, key in (15, "f"), (16, "Space"):
        tab.cell(cell).hover()
        tab.keys(key)
    tab.keys("ArrowRight", "f")
    assert [move.cell for move in tab.game().moves] == [15, 16, 17]
    tab.cell(19).hover()
    tab.keys("h")
    tab.keys("Space", "Space")
    tab.expect_cell(19, "hidden")


def test_sounds_are_off_until_chosen_and_then_follow_what_a_move_did(open_tab):
    tab = open_tab(wall(), prepare=lambda page: page.add_init_script(_COUNT_TONES))
    tab.click(16)
    tab.choose("sounds", True)
    heard = []
    for cell, button in (0, "left"), (18, "left"), (15, "right"), (17, "left"):
        tab.click(cell, button=button)
        heard.append(tab.page.evaluate("() => [tones, (tones = 0)][0]"))
    assert heard == [0, 1, 2, 3]


@pytest.mark.slow
def test_f2_starts_a_new_game_even_without_single_key_shortcuts(open_tab):
    tab = open_tab(wall())
    tab.choose("shortcuts", False)
    tab.keys("F2")
    tab.expect_status("ready")


@pytest.mark.slow
@pytest.mark.parametrize("scripts", [True, False])
def test_in_flag_mode_the_first_click_opens_and_the_second_flags(open_tab, scripts):
    tab = open_tab(opened(Setup.named("expert")), java_script_enabled=scripts)
    tab.button("New game").click()
    tab.expect_status("ready")
    tab.button("Flag mode").click()
    expect(tab.button("Flag mode")).to_have_attribute("aria-pressed", "true")
    tab.cell(0).click()
    tab.expect_cell(0, "open")
    tab["#board [data-state=hidden]"].last.click()
    expect(tab["#status"]).to_have_attribute("data-flags", "1")


@pytest.mark.slow
def test_in_flag_mode_the_right_button_opens_and_f_still_flags(open_tab):
    tab = open_tab(wall())
    tab.press("Flag mode")
    tab.click(16, button="right")
    tab.keys("ArrowRight", "f")
    assert tab.game().position == wall().play(Action.REVEAL, 16).play(Action.FLAG, 17).position
