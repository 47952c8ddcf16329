"""Passing a board on, and loading one."""

from playwright.sync_api import expect

from minesweeper.formats import board_files
from minesweeper.rules.moves import Action
from tests.games import nearly_won, wall


def lost():
    game = wall().play(Action.REVEAL, 16, 1000).play(Action.FLAG, 15, 4000)
    return game.play(Action.REVEAL, 17, 4500)


def test_a_link_offers_its_board_and_a_code_can_be_pasted(open_tab):
    sender = open_tab(nearly_won().play(Action.REVEAL, 24, 7000))
    sender.press("Share")
    expect(sender["#share"]).to_be_visible()
    friend = open_tab(url=sender["#share-link"].input_value())
    friend.expect_status("ready")
    friend.press("Play this board")
    expect(friend["#tags"]).to_contain_text("To beat: 7.00 s")
    expect(friend.page).to_have_url(sender.url)
    friend.press("New game")
    friend.press("Load a board")
    friend["#code"].fill(sender["#share-code"].input_value())
    friend.keys("Enter")
    friend.expect_status("playing")
    assert friend.game().layout == wall().layout


def test_a_board_is_saved_and_then_loaded_by_picker_and_by_drop(open_tab):
    tab = open_tab(lost())
    tab.tolerate("status of 400")
    tab.press("Share")
    tab.page.get_by_text("Code and files").click()
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="Save as .mbf").click()
    assert download.value.path().read_bytes() == board_files.write_mbf(wall().layout)
    tab.keys("Escape")
    tab.press("Load a board")
    expect(tab["#load"]).to_be_visible()
    tab["#board-file"].set_input_files(download.value.path())
    tab.expect_status("ready")
    assert tab.game().layout == wall().layout

    drop = """(text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "board.mine"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    for text, cause in ("6x5x1\nMHHHHH", "cut short"), ("H" * 70_000, "too large"):
        tab.page.evaluate(drop, text)
        expect(tab["#message"]).to_contain_text(cause)
    tab.page.evaluate(drop, "6x5x1\nMHHHHH" + "\nHHHHHH" * 4)
    expect(tab["#board"]).to_have_attribute("data-width", "6")
