"""Review and sharing."""

from playwright.sync_api import expect

from minesweeper.formats import board_files
from minesweeper.rules.cells import first
from minesweeper.rules.moves import Action
from tests.browser.tab import NOON, stopped_at
from tests.games import nearly_won, tricky_endgame, wall


def lost():
    game = wall().play(Action.REVEAL, 16, 1000).play(Action.FLAG, 15, 4000)
    return game.play(Action.REVEAL, 17, 4500)


def test_a_review_steps_jumps_and_leaves_the_game_alone(open_tab):
    tab = open_tab(lost())
    tab.press("Review")
    caption = tab["#review-caption"]
    expect(caption).to_have_text("Move 1 of 3. Proven safe.")
    tab.keys("ArrowRight")
    expect(caption).to_contain_text("Move 2 of 3")
    tab.press("Move 3: mistake")
    expect(tab["#review [data-hint=safe]"]).to_have_count(1)
    tab["#review"].get_by_label("Odds").check()
    expect(tab["#review [data-cell='17']"]).to_have_attribute("data-odds", "1")
    tab.keys("ArrowLeft")
    expect(caption).to_contain_text("Move 2 of 3")
    assert tab.game() == lost()
    tab.press("Try from here")
    assert tab.game().position == lost().rewind(1).position
    tab.win()
    assert tab.records() == {"custom-5x5-3": (1, 0, False)}


def test_the_better_guess_keeps_its_colour_among_the_odds(open_tab):
    tab = open_tab(tricky_endgame().play(Action.REVEAL, 14))
    tab.press("Review")
    better = tab["#review [data-hint=guess]"]
    face = "(cell) => getComputedStyle(cell).getPropertyValue('--face')"
    before = better.evaluate(face)
    tab["#review"].get_by_label("Odds").check()
    expect(better).to_have_attribute("data-odds", "0.43750")
    assert better.evaluate(face) == before


def test_playback_keeps_the_pace_of_the_game(open_tab):
    tab = open_tab(lost(), prepare=stopped_at(NOON))
    tab.press("Review")
    tab.press("Play back")
    for wait_ms, step in (999, "0"), (1, "1"), (2999, "1"), (1, "2"), (500, "3"):
        tab.page.clock.run_for(wait_ms)
        expect(tab["#review [name=step]"]).to_have_value(step)
    expect(tab["#review-caption"]).to_contain_text("The end")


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


def test_trying_from_a_dailys_review_leaves_the_regular_game_alone(open_tab):
    tab = open_tab(wall())
    tab.start_daily()
    tab.click(first(tab.game().layout.mines))
    tab.press("Review")
    tab.press("Try from here")
    assert tab.game().practice
    tab["#leave-daily"].click()
    assert tab.game() == wall()
