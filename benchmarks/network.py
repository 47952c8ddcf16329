"""What a player feels on a slow link, and when the server goes away."""

import signal
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.games import EXPERT, whole_game
from benchmarks.pages import click, close_pages, page_with_cookie, ready_page, reveals
from benchmarks.report import figure, percentile, timed_ms
from minesweeper.rules.game import Game
from tests import chromium
from tests.proxy import Proxy, in_front_of
from tests.server import Server

ROUND_TRIPS_MS = (50, 150, 300)
MOVES_PER_SECOND = 8
GAMES = 3

# A player who never waits for the board. Each time runs from when the click was due until its cell
# has opened, and comes with whether the device was playing at the click.
_PLAY = """([cells, gapMs]) => {
  const began = performance.now();
  const play = (cell, due) => new Promise((resolve) => setTimeout(() => {
    const onDevice = document.querySelector("[data-offline=active]") !== null;
    document.addEventListener("game:shown", function check() {
      if (document.querySelector(cell).dataset.state !== "open") return;
      document.removeEventListener("game:shown", check);
      resolve([performance.now() - due, onDevice]);
    });
    document.querySelector(cell).click();
  }, due - began));
  return Promise.all(cells.map((cell, index) => play(cell, began + index * gapMs)));
}"""


def run() -> None:
    server = Server(Path.cwd())
    states = list(whole_game(EXPERT, seed=1))
    try:
        with sync_playwright() as playwright, in_front_of(server) as proxy:
            browser = chromium.launch(playwright)
            for round_trip_ms in ROUND_TRIPS_MS:
                without_engine(browser, proxy, round_trip_ms, states)
            for round_trip_ms in ROUND_TRIPS_MS[1:]:
                with_engine(browser, proxy, round_trip_ms, states)
            stopped_server(browser, server, states)
            silent_server(browser, server, states)
    finally:
        server.stop()


def play(page: Page, won: Game) -> list[tuple[float, bool]]:
    return list(page.evaluate(_PLAY, [reveals(won), 1000 / MOVES_PER_SECOND]))


def without_engine(browser: Browser, proxy: Proxy, round_trip_ms: int, states: list[Game]) -> None:
    close_pages(browser)
    page = page_with_cookie(browser, proxy, states[0])
    page.set_extra_http_headers({"Save-Data": "on"})
    page.goto(proxy.url)
    proxy.delay(round_trip_ms)
    slow = percentile([ms for ms, _ in play(page, states[-1])], 95)
    proxy.delay(0)
    name = f"{round_trip_ms} ms link, no engine, 95th percentile"
    figure(name, slow, "ms")
    figure(f"{name}, in round trips", slow / round_trip_ms, "x", most=2.5)


def with_engine(browser: Browser, proxy: Proxy, round_trip_ms: int, states: list[Game]) -> None:
    page = ready_page(browser, proxy, states[0])
    proxy.delay(round_trip_ms)
    moves = play(page, states[-1])
    proxy.delay(0)
    on_device = [ms for ms, is_on_device in moves if is_on_device]
    name = f"{round_trip_ms} ms link"
    figure(f"{name}, device plays after", (len(moves) - len(on_device)) / MOVES_PER_SECOND, "s")
    figure(f"{name}, then median of {len(on_device)}", median(on_device), "ms")
    figure(f"{name}, then 95th percentile", percentile(on_device, 95), "ms", most=50)


def stopped_server(browser: Browser, server: Server, states: list[Game]) -> None:
    """Each game is played on without flags, so that its win plants all 99."""
    starts, games = [], []
    for _ in range(GAMES):
        page = ready_page(browser, server, states[0])
        server.stop()
        start, *rest = (click(page, cell) for cell in reveals(states[-1]))
        starts.append(start.changed_ms / 1000)
        games.append(rest)
        server.start()
    figure(f"server stopped, the first move, median of {GAMES}", median(starts), "s", most=2.2)
    later = [each.laid_out_ms for game in games for each in game[:-1]]
    figure("offline, later moves laid out, median", median(later), "ms")
    figure("offline, later moves laid out, 95th percentile", percentile(later, 95), "ms", most=50)
    changed, laid_out = (median(times) for times in zip(*(game[-1] for game in games), strict=True))
    figure(f"offline, a win's 99 flags planted, median of {GAMES}", changed, "ms", most=50)
    figure(f"offline, that win laid out, median of {GAMES}", laid_out, "ms", most=50)


def silent_server(browser: Browser, server: Server, states: list[Game]) -> None:
    preparing_ms = timed_ms(ready_page, browser, server, states[0])
    figure("first visit until ready to play offline", preparing_ms / 1000, "s")
    server.process.send_signal(signal.SIGSTOP)
    took = click(browser.contexts[0].pages[0], reveals(states[-1])[0])
    server.process.send_signal(signal.SIGCONT)
    figure("server hanging, the first move", took.changed_ms / 1000, "s")
