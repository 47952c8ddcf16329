"""Filling a tab's storage, and moving backups in and out of it."""

import json

from playwright.sync_api import expect

from tests.frozen import SAMPLES

# All that Clear leaves: records that say "no game", so that no cookie brings one back.
CLEARED = {"minesweeper/game": "", "minesweeper/daily-game": ""}
FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(`other${key++}`, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""


def with_only_saved_games(storage):
    """Each record stands for the saved game in it."""
    return {
        key: json.loads(text)["data"]["saved"] if key in CLEARED else text
        for key, text in storage.items()
    }


def import_data(tab, content):
    tab.press("Settings")
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Import data").click()
    upload = {"name": "b.json", "mimeType": "application/json", "buffer": content}
    chooser.value.set_files(upload if isinstance(content, bytes) else content)
    expect(tab["#import-file"]).to_have_value("")
    result = tab["#data-result"].inner_text()
    tab.keys("Escape")
    return result


def import_with(tab, content, *destinations, button="Import"):
    tab.press("Settings")
    upload = {"name": "b.json", "mimeType": "application/json", "buffer": content}
    tab["#import-file"].set_input_files(upload)
    expect(tab["#destinations"]).to_be_visible()
    for index, label in enumerate(destinations):
        tab["#destinations select"].nth(index).select_option(label=label)
    tab["#destinations"].get_by_role("button", name=button, exact=True).click()
    expect(tab["#import-file"]).to_have_value("")
    result = tab["#data-result"].inner_text()
    tab.keys("Escape")
    return result


def export_data(tab, button="Export data"):
    tab.press("Settings")
    with tab.page.expect_download() as download:
        tab.button(button).click()
    tab.keys("Escape")
    return download.value.path().read_text()


def without_skin(backup):
    """Provided that it is the default. The frozen samples and the old release have none."""
    return backup.replace(',"skin":"modern"', "")


def as_version_1(backup):
    """Less all that version 2 added, provided that it is at its default."""
    added = "autoFlag", "dimFinished", "minesLeft", "hideClock", "keysAtPointer", "sounds"
    defaults = "".join(f',"{name}":false' for name in (*added, "gentleHints"))
    backup = backup.replace('  "learning": {"lessons":[],"drills":{},"mistakes":[]},\n', "")
    return without_skin(backup).replace(defaults, "").replace('"version": 2', '"version": 1')


def edited(**changes):
    return json.dumps(json.loads(BACKUP) | changes).encode()


BACKUP = (SAMPLES / "backup-v1.json").read_text()
