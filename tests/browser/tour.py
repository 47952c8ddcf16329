"""A walk through every screen on a phone, in any language. It yields the name of each."""

from playwright.sync_api import expect

from minesweeper.learning import saved_exercise
from minesweeper.rules.cells import first
from minesweeper.rules.setup import Setup
from tests.browser.busy import LONG_NAMES, store_months_of_games, store_studies
from tests.browser.dailies import follow, link_with, report
from tests.frozen import SAMPLES
from tests.games import nearly_won, opened, safe_cells, tricky_endgame, wall, wasteful


def tour(tab):
    for part in _play, _forms, _analysis, _records, _learning, _household:
        yield from part(tab)


def _tap(tab, selector):
    """Not by the mouse, whose quick clicks in one place would pass for a double click."""
    tab[f"{selector} >> visible=true"].first.dispatch_event("click")
    tab.settle()


def _from_menu(tab, selector):
    tab.open_menu()
    _tap(tab, selector)


def _play(tab):
    yield "start"
    tab.pick("pick-intermediate", "mode-no-guess", "level-medium")
    yield "levels"
    tab.keys("Escape")
    yield "long-title"
    tab.load(opened(Setup.named("expert", hexagonal=True, wrap=True)))
    _tap(tab, "#hint")
    yield "expert"
    tab.load(wall())
    _tap(tab, "#hint")
    _tap(tab, ".why")
    yield "proof"
    _tap(tab, "#odds")
    yield "odds"
    tab.open_menu()
    yield "menu"
    _tap(tab, "[data-tool=pause]")
    yield "paused"
    _tap(tab, "#resume")
    tab.click(15)
    yield "loss"
    _tap(tab, "#open-result")
    _tap(tab, "#outcome summary")
    yield "loss-open"
    tab.load(nearly_won())
    tab.click(24)
    yield "win"
    _tap(tab, "#share-game")
    _tap(tab, "#share summary")
    yield "share"
    tab.keys("Escape")


def _forms(tab):
    tab.pick("pick-custom")
    tab["#custom-mines"].fill("9999")
    _tap(tab, "#custom .primary")
    yield "custom"
    tab.keys("Escape")
    for screen in "load", "settings", "help":
        tab.visit(screen)
        yield screen
    tab.page.goto(f"{tab.url}help/keys")
    yield "keys"


def _analysis(tab):
    tab.load(tricky_endgame())
    _from_menu(tab, "[data-tool=analyse]")
    expect(tab["#analysis"]).to_be_visible()
    _tap(tab, "#analysis-size summary")
    yield "analysis"
    _tap(tab, "#rank")
    _tap(tab, "#guesses summary")
    yield "ranking"
    tab.keys("Escape")


def _records(tab):
    tab.load(wasteful())
    tab.file_result()
    _tap(tab, "#review-game")
    yield "review"
    _tap(tab, "#review-share")
    yield "review-share"
    tab.keys("Escape")
    if tab["#review-fold"].is_visible():
        _tap(tab, "#review-fold")
        yield "review-summary"
    _tap(tab, "#fewest-clicks")
    yield "fewest-clicks"
    tab.keys("Escape")
    store_months_of_games(tab, with_today=False)
    _from_menu(tab, "#statistics-link")
    store_studies(tab, "expert")
    _tap(tab, "[data-category=expert]")
    expect(tab["#costs tbody tr"].first).to_be_visible()
    expect(tab["#charts canvas"]).to_have_count(3)
    tab["#trends summary"].click()
    yield "statistics"
    tab.keys("Escape")


def _learning(tab):
    _from_menu(tab, "#learn-link")
    _tap(tab, "#first-lessons summary")
    yield "learn"
    _tap(tab, "#to-guessing")
    yield "guessing"
    tab.page.goto(f"{tab.url}learn/?lesson=flags")
    yield "lesson"
    tab.page.goto(f"{tab.url}learn/?pattern=1-2")
    yield "pattern"
    tab.page.goto(f"{tab.url}learn/?drill=guess&round=0~9~0~9~9~0")
    tab.settle()
    exercise = saved_exercise.decode(tab["#saved [name=saved]"].input_value())
    _tap(tab, f"#c{first(exercise.puzzle.goal)}")
    yield "guess"
    _tap(tab, "#onward")
    yield "score"
    tab.page.goto(f"{tab.url}learn/rush?round=0~21~1~9~9~0")
    yield "rush"
    tab.page.goto(f"{tab.url}learn/?drill=1-2")
    yield "drill"
    tab.page.goto(f"{tab.url}learn/my-mistakes")
    tab.settle()
    yield "mistakes"
    tab.page.goto(tab.url)


def _household(tab):
    _from_menu(tab, "#players-link")
    yield "first-player"
    tab.keys("Escape")
    tab.add_players(*LONG_NAMES)
    _from_menu(tab, "#players-link")
    tab["[data-renames]"].first.click()
    yield "players"
    _tap(tab, "[data-removes]")
    yield "removal"
    tab.keys("Escape", "Escape")
    rival = report("Дед", result="assisted", ms=161_230, median=99_000, pace="VZdz_", isLate=True)
    follow(tab, link_with(tab, rival))
    yield "report"
    tab.visit("daily")
    yield "daily-home"
    _tap(tab, "#start")
    yield "ghosts"
    tab.click(*safe_cells(tab.game())[:2], first(tab.game().layout.mines))
    _tap(tab, "#open-result")
    _tap(tab, "#by-median input")
    expect(tab["#race"]).to_be_visible()
    yield "daily-result"
    _tap(tab, "#share-game")
    yield "daily-share"
    tab.keys("Escape")
    _from_menu(tab, "#settings-link")
    _tap(tab, "[data-opens=clear]")
    yield "clear"
    tab.keys("Escape")
    tab["#import-file"].set_input_files(SAMPLES / "backup-v1.json")
    expect(tab["#destinations"]).to_be_visible()
    yield "destinations"
    tab.page.goto(f"{tab.url}healthz")
    tab.page.evaluate("localStorage.clear()")
    tab.page.goto(tab.url)
    tab.settle()
    expect(tab["#restore"]).to_be_visible()
    yield "restore"
