import pytest
from playwright.sync_api import expect

from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.games import opened, wall

DOWN = "ArrowDown"
UP = "ArrowUp"
LEFT = "ArrowLeft"
RIGHT = "ArrowRight"


def test_a_game_is_won_by_keyboard_alone(open_tab):
    tab = open_tab(wall())
    tab.keys(DOWN, DOWN, DOWN, "f", UP, "Enter")
    expect(tab["#announcer"]).to_have_text("Opened: 2.")
    tab.keys(DOWN, "End", LEFT, "Space", DOWN, "Home", *["Space", RIGHT] * 5)
    tab.expect_status("won")
    tab.press("Statistics")
    expect(tab["[data-list=recent]"]).to_contain_text("keyboard")
    tab.keys("Escape")
    tab.keys("n")
    tab.expect_status("ready")


def test_the_cursor_follows_a_hint_and_survives_a_new_board(open_tab):
    tab = open_tab(wall())
    tab.keys("h")
    expect(tab.cell(16)).to_be_focused()
    tab.keys("Space")
    expect(tab["[data-hint], [data-proof], .odds"]).to_have_count(0)
    tab.keys("u")
    tab.expect_cell(16, "hidden")
    tab.keys("n")
    expect(tab.cell(16)).to_be_focused()
    expect(tab["#board [tabindex='0']"]).to_have_count(1)
    expect(tab["#board button:not([tabindex])"]).to_have_count(0)


def test_the_cursor_shows_when_tab_reaches_the_board(open_tab):
    tab = open_tab(wall())
    expect(tab.cell(0)).to_have_css("box-shadow", "none")
    tab.button("New game").focus()
    tab.keys("Tab")
    expect(tab.cell(0)).to_be_focused()
    expect(tab.cell(0)).not_to_have_css("box-shadow", "none")


@pytest.mark.slow
def test_the_cursor_stops_at_an_edge_unless_the_board_wraps(open_tab):
    tab = open_tab()
    tab.keys(LEFT, UP)
    expect(tab.cell(0)).to_be_focused()
    tab.load(Game.new(Setup.named("beginner", hexagonal=True, wrap=True)))
    tab.keys(LEFT, UP)
    expect(tab.cell(89)).to_be_focused()


def test_keys_leave_fields_buttons_and_browser_shortcuts_alone(open_tab):
    tab = open_tab(wall())
    tab.keys("Alt+n", "Control+u", "Control+h", "Meta+h")
    tab.button("Flag mode").focus()
    tab.keys("Space")
    expect(tab.button("Flag mode")).to_have_attribute("aria-pressed", "true")
    tab["#pick-custom"].click()
    tab["#custom-width"].press("n")
    assert tab.game() == wall()


def test_single_key_shortcuts_can_be_switched_off(open_tab):
    tab = open_tab(wall())
    tab.keys("?")
    expect(tab["#keys"]).to_be_visible()
    tab.keys("Escape")
    tab.choose("shortcuts", False)
    tab.keys("n", "h", DOWN, DOWN, DOWN, "Shift+Space")
    tab.expect_cell(15, "flag")
    assert not tab.game().assisted
    assert tab.game().position == wall().play(Action.FLAG, 15).position


def test_space_plays_after_a_board_was_chosen_with_the_mouse(open_tab):
    tab = open_tab()
    tab.press("New game")
    tab.keys("Space")
    tab.expect_cell(0, "open")


@pytest.mark.slow
def test_space_resumes_after_a_reload(open_tab):
    tab = open_tab(wall())
    tab.keys("p")
    tab.page.reload()
    tab.keys("Space")
    expect(tab["#board"]).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("key", ["Space", "Enter", "f", "Shift+Space"])
@pytest.mark.parametrize("hidden_by", ["a reload", "a click", "scrolling"])
def test_a_key_shows_a_hidden_cursor_before_it_acts(open_tab, key, hidden_by):
    game = opened(Setup.named("expert"), 200)
    tab = open_tab(game, viewport={"width": 1100, "height": 500})
    tab.store("settings", {"cellSize": "large"}, version=2)  # so that the board scrolls
    tab.page.reload()
    tab.settle()
    if hidden_by == "a click":
        tab.keys("Home")
        tab["h1"].click()
    if hidden_by == "scrolling":
        tab.keys("Home")
        tab["#stage .frame"].evaluate("(frame) => frame.scrollTo(0, 1000)")
    tab.keys("Escape", key)
    assert tab.game() == game
    expect(tab.cell(0)).to_be_in_viewport()
    expect(tab.cell(0)).not_to_have_css("box-shadow", "none")
    tab.keys(key)
    assert [move.cell for move in tab.game().moves] == [0]


@pytest.mark.slow
@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_second_press_of_undo_does_not_open_the_mine_again(open_tab, key):
    tab = open_tab(wall())
    tab.keys(DOWN, DOWN, DOWN, key)
    tab.expect_status("lost")
    tab.button("Undo").focus()
    tab.keys(key)
    expect(tab.cell(15)).to_be_focused()
    tab.keys(key)
    tab.expect_status("playing")
    tab.keys(key)
    tab.expect_status("lost")


def test_the_press_after_the_hint_button_opens_the_hinted_cell(open_tab):
    tab = open_tab(wall())
    tab.keys(DOWN)
    tab.button("Hint").focus()
    tab.keys("Enter")
    tab.keys("Enter")
    tab.expect_cell(16, "open")


@pytest.mark.slow
def test_a_move_that_changes_nothing_does_not_send_the_cursor_back_to_the_hint(open_tab):
    tab = open_tab(wall())
    tab.keys("h")
    tab.keys("Control+Home", "Space")
    expect(tab["[data-hint]"]).to_have_count(1)
    expect(tab.cell(0)).to_be_focused()


@pytest.mark.slow
def test_the_cursor_stays_where_it_is_during_a_pause(open_tab):
    tab = open_tab(wall())
    tab.keys(DOWN, "p", DOWN, "End", "f", "p")
    expect(tab.cell(5)).to_be_focused()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "code", "hints"),
    [
        ("\N{CYRILLIC SMALL LETTER ER}", "KeyH", True),
        ("\N{THAI CHARACTER MAI THO}", "KeyH", True),
        ("h", "KeyJ", True),  # Dvorak
        ("d", "KeyH", False),
        ("é", "KeyH", False),
    ],
)
def test_a_key_goes_by_its_letter_if_that_is_latin_and_else_by_place(open_tab, key, code, hints):
    tab = open_tab(wall())
    tab["body"].dispatch_event("keydown", {"key": key, "code": code})
    assert tab.game().assisted == hints
