import pytest
from playwright.sync_api import expect

from minesweeper.rules.cells import cells_of, each, first, has
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import SHAPES, neighbours
from tests.browser.looks import marked
from tests.games import after, opened, safe_cells, wall


def test_a_game_is_won_and_the_next_is_lost(open_tab):
    tab = open_tab()
    tab.click(40)
    while not (game := tab.game()).over:
        tab.click(safe_cells(game)[0])
    expect(tab["#message"]).to_have_text("You won!")
    tab["#pick-expert"].click()
    tab.settle()
    tab.click(40)
    tab.click(first(tab.game().layout.mines))
    tab.expect_status("lost")
    expect(tab["[data-state=mine]"]).to_have_count(98)


def test_a_press_shows_at_once_follows_the_pointer_and_acts_where_it_ends(open_tab):
    tab = open_tab(wall())
    mouse = tab.page.mouse
    mouse.move(*tab.centre(15))
    mouse.down()
    assert marked(tab, "data-ui-pressed") == {15}
    mouse.move(*tab.centre(10))
    assert marked(tab, "data-ui-pressed") >= {15, 16}
    mouse.move(*tab.centre(20))
    mouse.up()
    assert tab.game().position == wall().play(Action.REVEAL, 20).position


@pytest.mark.slow
@pytest.mark.parametrize("scripts", [True, False])
def test_pointing_lights_a_cell_unless_it_is_hinted_or_the_game_is_lost(open_tab, scripts):
    def lights_up(cell):
        colour = "(cell) => getComputedStyle(cell).backgroundColor"
        tab.page.mouse.move(0, 0)
        before = cell.evaluate(colour)
        cell.hover()
        return cell.evaluate(colour) != before

    tab = open_tab(wall(), java_script_enabled=scripts)
    tab.button("Hint").click()
    assert not lights_up(tab["[data-hint=safe]"])
    assert lights_up(tab.cell(24))
    tab.cell(15).click()
    tab.expect_status("lost")
    assert not lights_up(tab.cell(24))


def test_leaving_the_board_cancels_a_press(open_tab):
    tab = open_tab(wall())
    tab.cell(15).hover()
    tab.page.mouse.down()
    tab.page.mouse.move(5, 400)
    tab.page.mouse.up()
    assert tab.game() == wall()


def test_flag_slide_and_add_the_left_button_is_a_chord(open_tab):
    tab = open_tab(wall())
    mouse = tab.page.mouse
    mouse.move(*tab.centre(15))
    mouse.down(button="right")
    tab.expect_cell(15, "flag")
    mouse.move(*tab.centre(10))
    mouse.down()
    mouse.up()
    mouse.move(*tab.centre(17))
    mouse.up(button="right")
    assert tab.game().position == wall().play(Action.FLAG, 15).play(Action.REVEAL, 16).position


def test_the_middle_button_chords_and_never_opens_a_covered_cell(open_tab):
    tab = open_tab(wall().play(Action.FLAG, 15))
    tab.click(17, 10, button="middle")
    tab.expect_cell(16, "open")
    tab.expect_status("playing")


def test_in_flag_mode_a_click_flags_and_a_number_still_chords(open_tab):
    tab = open_tab(wall())
    tab.press("Flag mode")
    tab.click(15, 10)
    tab.expect_cell(15, "flag")
    tab.expect_cell(16, "open")


def test_question_marks_follow_flags_once_switched_on(open_tab):
    tab = open_tab(wall())
    tab.click(15, 15, button="right")
    tab.expect_cell(15, "hidden")
    tab.choose("questionMarks", True)
    tab.click(15, 15, button="right")
    tab.expect_cell(15, "question")


@pytest.mark.slow
def test_forty_quick_clicks_on_a_slow_network_all_arrive_in_order(open_tab):
    game = opened(Setup.named("expert"))
    tab = open_tab(game)
    conditions = {
        "offline": False,
        "latency": 150,
        "downloadThroughput": -1,
        "uploadThroughput": -1,
    }
    tab.page.context.new_cdp_session(tab.page).send("Network.emulateNetworkConditions", conditions)
    mines, safe = list(each(game.layout.mines))[:14], safe_cells(game)[:13]
    clicks = [(cell, "right") for cell in mines] + [(cell, "left") for cell in safe * 2]
    for point, button in [(tab.centre(cell), button) for cell, button in clicks]:
        tab.page.mouse.click(*point, button=button)
    for cell, button in clicks:
        left = Action.CHORD if has(game.position.opened, cell) else Action.REVEAL
        game = game.play(left if button == "left" else Action.FLAG, cell)
    assert tab.game().position == game.position


def test_the_corner_of_a_hex_belongs_to_the_hex_that_shows_there(open_tab):
    tab = open_tab(opened(Setup.named("intermediate", hexagonal=True)))
    box = tab.cell(16 * 8 + 8).bounding_box()
    at = "([x, y]) => +document.elementFromPoint(x, y).dataset.cell"
    assert tab.page.evaluate(at, [box["x"] + 3, box["y"] + 2]) == 16 * 7 + 7
    assert tab.page.evaluate(at, [box["x"] + 3, box["y"] + box["height"] - 2]) == 16 * 9 + 7


@pytest.mark.slow
def test_pointing_at_a_number_lights_its_neighbours_across_the_seam(open_tab):
    game = opened(Setup.named("intermediate", wrap=True))
    edge = cells_of([*range(16), *range(0, 256, 16)])
    number = first(game.position.opened & ~game.layout.zeros & edge)
    tab = open_tab(game)
    tab.cell(number).hover()
    assert marked(tab, "data-ui-lit") == neighbours(game.setup.grid, number)


@pytest.mark.slow
def test_the_page_and_the_rules_agree_on_neighbours(open_tab):
    tab = open_tab()
    for shape in SHAPES:
        game = opened(Setup.named("beginner", *shape))
        tab.load(game)
        cells = list(range(game.setup.grid.size))
        found = tab.run(
            "board/cells.js", "(m, all) => all.map((cell) => m.neighbours(cell))", cells
        )
        assert list(map(set, found)) == [neighbours(game.setup.grid, cell) for cell in cells]


def test_without_javascript_it_is_still_a_whole_game(open_tab):
    tab = open_tab(after(wall(), Action.REVEAL, 18, 20, 21, 22, 23, 24), java_script_enabled=False)
    tab.button("Flag mode").click()
    expect(tab.button("Flag mode")).to_have_attribute("aria-pressed", "true")
    tab.cell(15).click()
    tab.expect_cell(15, "flag")
    tab.cell(10).click()
    tab.expect_status("won")
    tab.button("New game").click()
    tab.expect_status("ready")
    tab["#daily-link"].click()
    tab.button("Start").click()
    tab.button("Hint").click()
    expect(tab["[data-hint=safe]"]).to_have_count(1)
