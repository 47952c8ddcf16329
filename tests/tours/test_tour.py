"""A short walk through the game, in each engine that the other tests do not run."""

import json
from random import Random

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from minesweeper.learning import saved_exercise
from minesweeper.rules.cells import each
from minesweeper.rules.game import Game
from minesweeper.rules.setup import Level, Setup
from tests.browser.walk import WALK
from tests.chromium import LAN_NAME
from tests.frozen import SAMPLES
from tests.games import opened, safe_cells, wall, wasteful
from tests.histories import backup_of, made_up_games

OPEN_POPOVER = "[popover]:popover-open"


def test_a_whole_game_by_mouse(window):
    window.load(Game.new(Setup.named("beginner")))
    assert window.run("return document.getElementById('old-browser').offsetHeight") == 0
    assert window.style("#c0", "backgroundColor") == "rgb(58, 115, 123)"
    window.play(40, "open")
    for mine in each(window.game().layout.mines):
        window.play(mine, "flag", button="right")
    while covered := safe_cells(window.game()):
        window.play(covered[0], "open")
    window.expect_text("#standing", "New best time!")


def test_a_chord_with_each_button(window):
    window.load(wall())
    window.play(15, "flag", button="right")
    window.play(10, "open", button="middle")
    window.shown("#c16[data-state=open]")
    window.play(17, "flag", button="right")
    window.play(12, "open")
    window.shown("#c18[data-state=open]")


def test_keys(window):
    window.load(wall())
    window.play(0, "open")
    window.keys(Keys.DOWN, Keys.DOWN, Keys.DOWN, "f", Keys.RIGHT, Keys.SPACE)
    window.shown("#c15[data-state=flag] + #c16[data-state=open]")
    window.keys("u")
    window.shown("#c16[data-state=hidden]")
    window.keys("h")
    window.shown("[data-hint=safe]")
    window.keys("p")
    window.shown("#resume")
    window.keys("p", "n")
    window.shown("#status[data-status=ready]")


def test_the_analysis_board(window):
    window.load(wall())
    window.click("#analyse")
    window.shown("#board[data-fitted] #c16[data-odds='0']")
    window.play(15, "flag", button="right")
    window.expect_text("#message", "2 cells are mines")
    window.keys(Keys.RIGHT, "8")
    window.shown("#c16[data-sign=clash]")
    window.click("#undo-edit")
    window.click("#c18[data-odds='0']")
    window.shown("#coach .pattern")


def test_expert_in_a_narrow_window(window):
    game = opened(Setup.named("expert"))
    window.resize(500, 780)
    window.load(game)
    board = window.shown("#board[data-rotated]").rect
    assert 0 <= board["x"] < board["x"] + board["width"] <= window.run("return innerWidth")
    assert board["y"] + board["height"] <= window.shown(".tools").rect["y"]
    window.play(safe_cells(game)[-1], "open")
    window.click("#odds")
    window.shown("[data-odds] .odds")
    window.click("#open-menu")
    window.shown("#menu")
    window.keys(Keys.ESCAPE)
    window.gone(OPEN_POPOVER)
    window.play(safe_cells(window.game())[0], "open")
    window.shown("[data-odds] .odds")  # that Esc did not go on to hide them
    window.click("#open-menu")
    window.click("#menu-mode-no-guess")
    window.click("#menu-level-easy")
    window.shown("#menu-level-easy[aria-current=true]")
    window.click("#menu-pick-custom")
    window.click("#pick-grid")
    window.click("#custom .primary")
    window.shown("#board[data-grid=hex]")
    assert window.game().setup.level is Level.EASY
    window.gone(OPEN_POPOVER)


def visit_every_screen_and_go_back(window):
    window.play(15, "exploded")
    window.until(lambda: window.run("return localStorage['minesweeper/learning']"), "a mistake")
    for control, address, shown in WALK:
        window.click(control)
        window.expect_screen(address, shown)
        assert window.run("return document.activeElement.tagName") == "H1"
    for _control, address, shown in reversed(WALK[:-1]):
        window.back()
        window.expect_screen(address, shown)
    window.keys(Keys.ESCAPE)
    window.shown("#start")  # the way back leads to the daily, which was visited last


def test_every_screen_and_back(window):
    window.load(wall())
    visit_every_screen_and_go_back(window)


def test_every_screen_and_back_on_plain_http_with_the_server_stopped(window, server):
    window.url = server.url.replace("127.0.0.1", LAN_NAME)
    window.load(wall())
    assert not window.run("return isSecureContext")
    switch_on_offline_play(window)
    server.stop()
    visit_every_screen_and_go_back(window)
    window.shown("#offline[data-offline=active]")


def switch_on_offline_play(window):
    window.click("#settings-link")
    window.click("[name=offline]")
    window.click("#way-back")
    window.gone("#offline[data-offline=off]")
    window.shown("#offline[data-offline=ready]")


def test_share_and_custom_close_by_escape_and_by_their_backdrops(window):
    window.load(wall())
    window.play(15, "exploded")
    window.click("#odds")
    window.shown("[data-odds] .odds")
    for name, opener in ("share", "#share-game"), ("custom", "#pick-custom"):
        for close in lambda: window.keys(Keys.ESCAPE), lambda: window.click_at(30, 400):
            window.click(opener)
            window.shown(f"#{name}")
            close()
            window.gone(f"dialog[open], {OPEN_POPOVER}")
    window.shown("[data-odds] .odds")  # no Esc went on to hide them


def test_a_click_that_closes_something_does_not_play_the_cell_beneath(window):
    window.load(Game.new(Setup.named("expert")))
    box = window.shown("#c0").rect
    window.click("#pick-custom")
    window.shown("#custom")
    window.click_at(box["x"] + 10, box["y"] + 10)
    window.gone(OPEN_POPOVER)
    window.keys("h")  # its answer comes after that of any click
    window.expect_text("#message", "first click")
    window.shown("#c0[data-state=hidden]")


def test_the_questions_about_records_and_players(window):
    window.load(wall())
    window.click("#load-link")
    window.shown("#board-file").send_keys(str(SAMPLES / "backup-v1.json"))
    window.click("#import-offer .primary")
    window.expect_text("#data-result", "Added")
    Select(window.shown("#setting-theme")).select_by_value("dark")
    assert window.style("html", "backgroundColor") == "rgb(17, 24, 26)"
    window.click("[data-opens=clear]")
    window.click("#clear button:not([id], [aria-label])")
    window.click("#statistics-link")
    window.shown("[data-category]")

    window.click("#players-link")
    for name in "Ana", "Ben":
        window.shown("#player-name").send_keys(name, Keys.ENTER)
        window.expect_text("#roster", name)
    window.click("[data-removes]")
    window.shown("#removal")
    window.click("#removal .dialog-head button")
    window.click("#load-link")
    window.shown("#board-file").send_keys(str(SAMPLES / "backup-v1.json"))
    window.click("#import-offer .primary")
    window.shown("#destinations select")
    window.driver.get(window.url + (SAMPLES / "result-link-v1.txt").read_text().strip())
    window.shown("#report table")


def test_the_review(window):
    window.load(wasteful())
    window.click("#review-game")
    window.expect_text("#review-summary", "ZiNi")
    window.keys(Keys.HOME)
    window.expect_text("#review-caption", "Move 1 of")
    window.shown("#r16[data-state=hidden]")
    window.click("#review-play")
    window.shown("#r24[data-state=open]")


def test_a_lesson(window):
    window.load(wall())
    window.click("#learn-link")
    window.click("#next-step a")
    window.shown("#lesson .task")
    exercise = saved_exercise.decode(window.saved())
    for cell in each(exercise.puzzle.goal):
        window.play(cell, "open")
    window.shown("#lesson[data-solved] #onward")


def test_play_goes_on_after_the_server_has_stopped(window, server):
    window.load(wall())
    switch_on_offline_play(window)
    server.stop()
    window.play(16, "open")
    window.shown("#offline[data-offline=active]")
    window.run("document.documentElement.dataset.script = 'leaving'; location.reload()")
    window.await_scripts()
    window.shown("#c16[data-state=open]")
    for cell in safe_cells(window.game()):
        window.play(cell, "open")
    window.expect_text("#standing", "New best time!")


def test_120_000_games_fit_and_a_recording_outlasts_the_page(window, tmp_path):
    """A name that is not Latin makes the file a wide string, which WebKit counts double."""
    backup = json.loads(backup_of(made_up_games(120_000, Random(1))))
    file = tmp_path / "backup.json"
    file.write_text(json.dumps(backup | {"about": "小明"}, ensure_ascii=False), "utf-8")
    window.load(wall())
    window.click("#settings-link")
    window.shown("#import")
    field = "document.getElementById('import-file')"
    window.run(f"{field}.hidden = false; return {field}").send_keys(str(file))
    window.expect_text("#data-result", "Added 120000 games")
    window.click("#way-back")
    window.play(15, "exploded")
    window.click("#new-game")
    window.shown("#status[data-status=ready]")
    window.driver.get(f"{window.url}statistics")
    window.click("[data-list=recent] a")
    window.expect_text("#review-headline", "lost")
