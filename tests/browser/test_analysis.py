"""Setting a position up on the analysis board, and the ways there and back."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from minesweeper.formats import mine_text
from minesweeper.logic.diagrams import diagram_of
from tests.browser.requests import hold_back, let_go
from tests.browser.tab import LAPTOP, PHONE
from tests.games import tricky_endgame, wall

BLANK = "5x5x3" + "\nHHHHH" * 5
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.fixture
def open_board(open_tab, server):
    def open_board(position=BLANK, device=LAPTOP):
        tab = open_tab(url=f"{server.url}analysis?position={quote(position)}", **device)
        expect(tab["#board[data-fitted]"]).to_be_visible()
        return tab

    return open_board


def rows(tab):
    signs = "(all) => all.map(({ dataset }) => dataset.count ?? dataset.state[0]).join('')"
    return [row.locator("[data-cell]").evaluate_all(signs) for row in tab["#board > div"].all()]


def choose(tab, brush):
    tab[f"#brushes label[title='{brush}']"].click()


def test_the_mouse_paints_and_flags_and_a_whole_drag_is_undone_at_once(open_board):
    tab = open_board()
    tab.click(0)
    expect(tab.cell(1)).to_have_attribute("data-odds", "0.33333")
    tab.click(1, button="right")
    expect(tab.cell(5)).to_have_attribute("data-odds", "0")
    choose(tab, "0")
    tab.page.mouse.move(*tab.centre(20))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.centre(24))
    tab.page.mouse.up()
    assert rows(tab) == ["1fhhh", "hhhhh", "hhhhh", "hhhhh", "00000"]
    tab.press("Undo")
    assert rows(tab) == ["1fhhh", *["hhhhh"] * 4]
    expect(tab.cell(15)).to_have_attribute("data-odds", "0.09524")


def test_the_keys_do_it_all_and_the_address_keeps_the_position(open_board):
    tab = open_board()
    address = tab.page.url
    tab.keys("1", "ArrowRight", "f", "ArrowRight", "3", "Delete", "2", "Control+z", "Home")
    expect(tab.cell(1)).to_have_attribute("aria-label", "Row 1, column 2: flag")
    tab.keys("ArrowDown", "Enter")
    expect(tab["#coach .pattern"]).to_have_text("Finished number")
    code = tab["#status"].get_attribute("data-code")
    expect(tab.page).to_have_url(f"{address.partition('=')[0]}={code}")
    tab.page.reload()
    assert rows(tab)[0] == "1fhhh"


@pytest.mark.slow
def test_a_finger_taps_and_drags_and_a_second_finger_paints_nothing(open_board):
    tab = open_board(device=PHONE)
    session = tab.page.context.new_cdp_session(tab.page)

    def touch(kind, *cells):
        points = [dict(zip("xy", tab.centre(c), strict=True), id=n) for n, c in enumerate(cells)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    tab.cell(0).tap()
    for step in ("Start", 10), ("Move", 11), ("Move", 13), ("End",):
        touch(*step)
    for step in ("Start", 20), ("Start", 20, 22), ("End",):
        touch(*step)
    tab.settle()
    assert rows(tab) == ["1hhhh", "hhhhh", "1111h", "hhhhh", "hhhhh"]


@pytest.mark.slow
def test_the_size_grid_and_count_change_without_losing_the_work(open_board):
    tab = open_board("6x5x3\nHHHHH2" + "\nHHHHHH" * 4)
    tab["#analysis-size summary"].click()
    for width in "5", "7":
        tab.page.get_by_label("Width").fill(width)
        tab.keys("Enter")
        expect(tab["#board"]).to_have_attribute("data-width", width)
    tab.page.get_by_label("Hex").check()
    tab.page.get_by_label("Wrap-around").check()
    expect(tab["#board[data-grid=hex][data-wrap=true]"]).to_have_attribute("data-height", "6")
    assert rows(tab)[0] == "hhhhh2h"
    tab["#mine-count"].fill("")
    expect(tab["#message"]).to_contain_text("Give the number of mines")
    expect(tab["#board [data-odds]"]).to_have_count(0)


@pytest.mark.slow
def test_an_answer_about_an_earlier_position_is_never_drawn(open_board):
    tab = open_board()
    held = hold_back(tab, "**/analysis")
    with tab.page.expect_request("**/analysis"):
        tab.page.keyboard.press("1")
    tab.page.keyboard.press("ArrowRight")
    tab.page.keyboard.press("f")
    tab.page.evaluate(
        "document.addEventListener('analysis:answer-drawn', () => window.n = -~window.n)"
    )
    for _question in range(2):
        let_go(tab, held)
        held.pop(0)
    expect(tab.cell(5)).to_have_attribute("data-odds", "0")
    assert (rows(tab)[0], tab.page.evaluate("window.n")) == ("1fhhh", 1)


@pytest.mark.slow
def test_a_ranked_guess_shows_its_numbers_and_one_can_be_tried(open_board):
    tab = open_board(mine_text.write(diagram_of(tricky_endgame())))
    tab.button("Rank the guesses").press("Enter")
    expect(tab["#guesses"]).to_be_focused()
    best = tab["#guesses details"].first
    cell = best.get_attribute("data-guess")
    tab.click(cell)
    number = best.locator("[data-count]").first.inner_text()
    best.locator("[data-count]").first.click()
    expect(tab.cell(cell)).to_have_attribute("data-count", number)
    expect(tab["#guesses"]).to_have_count(0)
    tab.press("Undo")
    expect(tab["#guesses"]).to_be_visible()
    tab.keys("Escape")
    expect(tab.button("Rank the guesses")).to_be_visible()


@pytest.mark.slow
def test_a_number_is_typed_into_the_cell_under_the_mouse_until_an_arrow_key_takes_over(open_board):
    tab = open_board()
    tab.cell(12).hover()
    tab.keys("2", "ArrowRight", "1")
    assert rows(tab)[:3] == ["h1hhh", "hhhhh", "hh2hh"]


def test_a_game_is_analysed_and_assisted_and_can_be_played_from_there(open_tab):
    tab = open_tab(wall())
    tab.press("Analyse")
    expect(tab.cell(16)).to_have_attribute("data-odds", "0")
    tab.back()
    expect(tab["#status"]).to_have_attribute("data-assisted", "true")
    tab.page.go_forward()
    tab.press("Play from here")
    expect(tab["#status"]).to_have_attribute("data-practice", "true")
    assert tab.game().position == wall().position


@pytest.mark.slow
def test_a_position_can_be_copied_and_pasted_anywhere_on_the_screen(open_board):
    tab = open_board()
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    text = mine_text.write(diagram_of(wall()))
    tab.page.evaluate(PASTE, text)
    expect(tab.cell(16)).to_have_attribute("data-odds", "0")
    tab.press("Copy as .mine")
    expect(tab["[data-done]"]).to_be_visible()
    assert tab.page.evaluate("navigator.clipboard.readText()") == text
    tab.back()
    assert rows(tab) == ["hhhhh"] * 5


@pytest.mark.slow
def test_without_scripts_a_pasted_position_is_analysed_and_a_cell_explained(browser, server):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{server.url}analysis")
        page.fill("#position", mine_text.write(diagram_of(wall())))
        page.get_by_role("button", name="Analyse").click()
        page.click("#c16[data-odds='0']")
        expect(page.locator("#coach .pattern")).to_have_text("1-2-1")
