"""What a player feels, in Chromium over loopback."""

import json
from datetime import date
from pathlib import Path
from statistics import mean, median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.games import EXPERT, whole_game
from benchmarks.pages import (
    click,
    close_pages,
    page_with_cookie,
    ready_page,
    reload_and_rest,
    reveals,
)
from benchmarks.report import figure, percentile
from minesweeper.dealing.daily import daily_game
from minesweeper.rules.cells import each
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from tests import chromium
from tests.server import Server

# When the scripts have fitted the board and it takes clicks, and the bytes that had come by then.
_NOTE_PLAYABLE = """window.playable = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.documentElement.dataset.script !== "ready") return;
    const entries = ["navigation", "resource"].flatMap((t) => performance.getEntriesByType(t));
    const bytes = entries.reduce((total, { transferSize }) => total + transferSize, 0);
    requestAnimationFrame(() => resolve([performance.now(), bytes]));
  }).observe(document, { subtree: true, attributeFilter: ["data-script"] });
})"""
_HOME_LINK = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}
# A new profile keeps the browser busy for a moment, which is no part of a visit.
_SETTLE_MS = 2000


def run() -> None:
    server = Server(Path.cwd())
    states = list(whole_game(EXPERT, seed=1))
    try:
        with sync_playwright() as playwright:
            browser = chromium.launch(playwright)
            first_visit(browser, server, states[len(states) // 2])
            for skin in "modern", "classic", "contrast":
                online(browser, server, states, skin)
            ghosts(browser, server)
            screens(browser, server, states[len(states) // 2])
            flood(browser, server)
    finally:
        server.stop()


def first_visit(browser: Browser, server: Server, game: Game) -> None:
    visits = []
    for _ in range(5):
        close_pages(browser)
        page = page_with_cookie(browser, server, game)
        page.add_init_script(_NOTE_PLAYABLE)
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", _HOME_LINK)
        page.wait_for_timeout(_SETTLE_MS)
        page.goto(server.url)
        visits.append(page.evaluate("playable"))
    times, sizes = zip(*visits, strict=True)
    figure("first visit, 10 Mbit/s and 40 ms, median of 5", median(times), "ms", most=1100)
    figure("first visit, transferred until playable", max(sizes) / 1000, "kB", most=240)


def online(browser: Browser, server: Server, states: list[Game], skin: str) -> None:
    page = ready_page(browser, server, states[0])
    page.click("#settings-link")
    page.check(f"#setting-skin-{skin}")
    reload_and_rest(page)
    changed, laid_out = zip(*(click(page, cell) for cell in reveals(states[-1])), strict=True)
    figure(f"{skin}: release to changed cell, median of {len(changed)}", median(changed), "ms")
    figure(f"{skin}: release to laid out, median", median(laid_out), "ms")
    figure(f"{skin}: release to laid out, 95th percentile", percentile(laid_out, 95), "ms", most=25)


def ghosts(browser: Browser, server: Server) -> None:
    """Eleven are shown for every other click, since two pages can differ by more than they do."""
    game = daily_game(date(2027, 1, 1), practice=True)
    result = {"day": str(game.day), "result": "won", "ms": 60_000, "pace": "Vfz_"}
    reports = {"version": 2, "data": [result | {"name": str(name)} for name in range(11)]}
    times: dict[int, list[float]] = {0: [], 11: []}
    for _ in range(6):
        page = ready_page(browser, server, game)
        page.evaluate("(text) => (localStorage['minesweeper/reports'] = text)", json.dumps(reports))
        reload_and_rest(page)
        for cell in each(game.layout.lone_numbers):
            page.locator("#toggle-ghosts").dispatch_event("click")
            count = page.locator("[data-ghost]").count()
            times[count].append(click(page, f"#c{cell}").laid_out_ms)
    for count, each_ms in times.items():
        figure(f"a click beside {count} ghosts, mean of {len(each_ms)}", mean(each_ms), "ms")
    figure("a click with ghosts against none", mean(times[11]) / mean(times[0]), "x", most=1.2)


def screens(browser: Browser, server: Server, game: Game) -> None:
    """From an Expert game to each screen of the navigation, and back."""
    page = ready_page(browser, server, game)
    returns = []
    for name in "learn", "statistics", "players", "load", "settings", "help":
        times = []
        for _ in range(5):
            times.append(click(page, f"#{name}-link", f"[data-screen={name}]").laid_out_ms)
            returns.append(click(page, "#way-back", "#board[data-fitted]").laid_out_ms)
        figure(f"opening {name}, the first time", times[0], "ms")
        figure(f"opening {name}, median of 5", median(times), "ms", most=100)
    figure(f"back to the game, median of {len(returns)}", median(returns), "ms", most=100)


def flood(browser: Browser, server: Server) -> None:
    game = Game.practice_on(Layout(Grid(50, 40), mines=1))
    times = [click(ready_page(browser, server, game), "#c220").laid_out_ms for _ in range(5)]
    figure("flood of all of 50x40, median of 5", median(times), "ms", most=250)
