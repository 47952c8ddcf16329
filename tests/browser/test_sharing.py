"""Passing a board on, and loading one."""

import json

import pytest
from playwright.sync_api import expect

from minesweeper.formats import board_files
from minesweeper.rules.moves import Action
from tests.browser.storage import drop
from tests.frozen import SAMPLES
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

    for text, cause in ("6x5x1\nMHHHHH", "cut short"), ("H" * 70_000, "too large"):
        drop(tab, "board.mine", text)
        expect(tab["#message"]).to_contain_text(cause)
    drop(tab, "board.mine", "6x5x1\nMHHHHH" + "\nHHHHHH" * 4)
    expect(tab["#board"]).to_have_attribute("data-width", "6")


@pytest.mark.slow
def test_a_file_too_large_to_post_and_a_picture_are_named_and_stay_on_the_device(open_tab):
    tab = open_tab(wall())
    tab.press("Load a board")
    tab.page.on("request", lambda request: tab.errors.append(f"{request.url} was asked for"))
    for name, kind, size, cause in (
        ("a.avf", "", 2**21 + 1, "2 MB"),
        ("a", "image/png", 9, "picture"),
    ):
        tab["#board-file"].set_input_files({"name": name, "mimeType": kind, "buffer": bytes(size)})
        expect(tab["#file-error"]).to_contain_text(cause)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["<b>mine.json", "renamed.txt"])
def test_a_dropped_backup_is_offered_for_import_and_never_posted(open_tab, name):
    backup = (SAMPLES / "backup-v1.json").read_text()
    tab = open_tab(wall())
    posts = []
    tab.page.on("request", lambda request: posts.append(request.post_data or ""))
    drop(tab, name, backup)
    expect(tab["#import-offer"]).to_contain_text(f"{name} is a backup.")
    tab.press("Cancel")
    assert tab.records() == {}
    drop(tab, name, backup)
    tab.press("Import")
    expect(tab["#data-result"]).to_contain_text(f"Added {len(json.loads(backup)['games'])} games")
    expect(tab["#data-result"]).to_be_in_viewport()
    assert "minesweeper-backup" not in "".join(posts)


@pytest.mark.slow
def test_a_file_that_may_be_a_backup_is_not_posted_and_is_named_beside_others(open_tab):
    tab = open_tab(wall())
    drop(tab, "board.txt", "09 09 00 01 08 08", ("scores.json", '{"name": "Ana"}'))
    expect(tab["#message"]).to_contain_text("scores.json: The file is not a backup")
    expect(tab["#message"]).to_contain_text("Left out: board.txt.")


@pytest.mark.slow
def test_a_dropped_backup_that_is_damaged_is_refused_with_its_cause(open_tab):
    tab = open_tab(wall())
    tab.press("Settings")
    drop(tab, "backup.json", (SAMPLES / "backup-v1.json").read_text()[:200])
    expect(tab["#message"]).to_contain_text("cut short or damaged. Nothing was changed.")
