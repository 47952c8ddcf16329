"""A browser tab with the game in it, in the game's own words."""

import json
import re
from datetime import datetime, timedelta, timezone

from playwright.sync_api import expect

from minesweeper.formats import saved_game
from tests import games
from tests.clock import BROWSER_ZONE, browser_time

PATIENCE_MS = 90_000  # on a busy machine, the offline engine alone can take half of this to start
FAILED_REQUEST = "Failed to load resource"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}

_IMPORT = """(name) => {
  const { root, version } = document.documentElement.dataset;
  return import(`${root}static/${version}/js/${name}`);
}"""

_WATCH_QUEUE = """document.addEventListener("queue:changed", ({ detail }) => {
  window.turnsWaiting = detail.length;
})"""
# It looks between tasks, and by a message, since the page's timers may be stopped.
_UNTIL_IDLE = """async () => {
  const { port1, port2 } = new MessageChannel();
  const nextTask = () => new Promise((go) => ((port1.onmessage = go), port2.postMessage("")));
  const progress = () => new Promise((go) => {
    document.addEventListener("queue:changed", go, { once: true });
    document.addEventListener("htmx:finally:request", go, { once: true });
  });
  while (await nextTask(), window.turnsWaiting || document.querySelector(".htmx-request")) {
    await progress();
  }
}"""
# The load event does not wait for the other screens' scripts.
_UNTIL_LOADED = f"""async () => {{
  if (document.documentElement.dataset.script !== "ready") return;
  if (!document.querySelector("[data-screen]")) return; // a page of an earlier release
  const {{ SCRIPTS, PANEL_SCRIPTS }} = await ({_IMPORT})("screen-scripts.js");
  await Promise.allSettled([...Object.values(SCRIPTS), ...PANEL_SCRIPTS].map((load) => load()));
}}"""
_UNTIL_INTERCEPTED = """async () => {
  const probe = `${document.documentElement.dataset.root}healthz?probe`;
  for (let tries = 0; tries < 1000; tries++) {
    if ((await fetch(probe, { method: "HEAD" })).headers.has("Intercepted")) return;
  }
  throw new Error("The page does not heed its routes");
}"""


class Tab:
    def __init__(self, page, url, errors):
        self.page = page
        self.url = url
        self.errors = errors
        self.tolerated = []
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(_WATCH_QUEUE)
        page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
        page.on("console", lambda entry: entry.type == "error" and errors.append(entry.text))

    @classmethod
    def in_new_profile(cls, browser, url, game=None, engine=False, prepare=None, **options):
        """Save-Data spares the engine's download, unless the test wants the `engine`."""
        headers = {} if engine else {"Save-Data": "on"}
        options.setdefault("timezone_id", BROWSER_ZONE)
        tab = cls(browser.new_context(extra_http_headers=headers, **options).new_page(), url, [])
        if game:
            tab.hold(game)
        if prepare:
            prepare(tab.page)
        tab.page.goto(url)
        tab.page.evaluate(_UNTIL_LOADED)
        return tab

    def sibling(self):
        tab = Tab(self.page.context.new_page(), self.url, self.errors)
        tab.page.goto(self.url)
        tab.page.evaluate(_UNTIL_LOADED)
        return tab

    def tolerate(self, pattern):
        """The browser itself logs refused and failed requests."""
        self.tolerated.append(pattern)

    def unexpected_errors(self):
        return [e for e in self.errors if not any(re.search(p, e) for p in self.tolerated)]

    def route(self, pattern, handler, times=None):
        """`page.route` can return before a loaded page heeds it, and miss the next request."""
        self.page.route(pattern, handler, times=times)
        marked = {"Intercepted": "yes"}
        self.page.route("**/healthz?probe", lambda route: route.fulfill(headers=marked), times=1)
        self.page.evaluate(_UNTIL_INTERCEPTED)

    def hold(self, game):
        """Put it into the cookie, as a plain form would, so that the next page adopts it."""
        games.from_cookie(games.encoded(game))  # if it is refused, the test gets a blank board
        value = games.signed(f"{games.encoded(game)}..plain")
        self.page.context.add_cookies(
            [{"name": "minesweeper_game", "value": value, "url": self.url}]
        )

    def load(self, game):
        self.hold(game)
        self.page.goto(self.url)
        self.settle()

    def file_result(self):
        """File the finished game on show, as if its last move had been made here."""
        game = self.run("sync/shown.js", "({ shownGame }) => shownGame()")
        file = "({ fileResult, drawResult }, game) => (fileResult({ game }), drawResult())"
        self.run("game/result.js", file, game)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def cell(self, cell):
        return self[f'#board [data-cell="{cell}"]']

    def centre(self, cell):
        box = self.cell(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def button(self, name):
        """Or a link that looks like one."""
        button, link = (self.page.get_by_role(r, name=name, exact=True) for r in ("button", "link"))
        return button.or_(link)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def open_menu(self):
        """Only a small screen has one."""
        expect(self["html:not([data-script=loading])"]).to_be_attached()
        if self["#open-menu"].is_visible():
            self["#open-menu"].click()

    def visit(self, screen):
        """By its link in the navigation, such as "settings"."""
        self.open_menu()
        self[f"#{screen}-link"].click()
        expect(self[f"#{screen}-link"]).to_have_attribute("aria-current", "page")
        self.settle()

    def back(self):
        self.page.go_back()
        self.settle()

    def click(self, *cells, button="left"):
        for cell in cells:
            self.cell(cell).click(button=button)
        self.settle()

    def at_once(self, *selectors):
        """Click them all before the first is answered."""
        click = "(all) => all.forEach((one) => document.querySelector(one).click())"
        self.page.evaluate(click, selectors)
        self.settle()

    def start_daily(self):
        self.visit("daily")
        self.press("Start")
        self.expect_status("playing")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def run(self, module, function, argument=None):
        """Call `function` with one of the page's modules, and an argument."""
        script = f"async ([name, argument]) => ({function})(await ({_IMPORT})(name), argument)"
        return self.page.evaluate(script, [module, argument])

    def settle(self):
        """Wait for every answer and every script. If a test holds one back, this never returns."""
        self.page.evaluate(f"({_UNTIL_LOADED})().then({_UNTIL_IDLE})")

    def rest(self):
        """Wait for the work that the page has put off until it is idle."""
        self.run("lib/dom.js", "({ whenIdle }) => new Promise(whenIdle)")

    def game(self):
        self.settle()
        return saved_game.decode(self["#saved [name=saved]"].input_value()).game

    def win(self):
        """Click every safe cell, as fast as a script can."""
        click = "(cells) => cells.forEach((cell) => document.getElementById(`c${cell}`).click())"
        self.page.evaluate(click, games.safe_cells(self.game()))
        self.expect_status("won")

    def expect_status(self, status):
        expect(self["#status"]).to_have_attribute("data-status", status)

    def expect_cell(self, cell, state):
        expect(self.cell(cell)).to_have_attribute("data-state", state)

    def choose(self, setting, value):
        self.visit("settings")
        field = self[f"#settings [name={setting}]"]
        expect(field.first).to_be_visible()
        if setting == "skin":
            self[f"#setting-skin-{value}"].check()
        else:
            field.set_checked(value) if isinstance(value, bool) else field.select_option(value)
        self.keys("Escape")

    def pick(self, *choices):
        """Press these in the picker, by their ids, such as "pick-expert" or "mode-fair"."""
        for choice in choices:
            if not self["#menu:popover-open"].count():
                self.open_menu()
            self[f".picker [id$={choice}] >> visible=true"].click()
            self.settle()

    def play_with(self, *options):
        """Tick these in the Custom form, and start a game."""
        self.pick("pick-custom")
        for label in options:
            self["#custom"].get_by_label(label).check()
        self.press("Play")

    def add_players(self, *names):
        self.visit("players")
        for name in names:
            self["#player-name"].fill(name)
            self.keys("Enter")
            expect(self["#roster li"].last).to_contain_text(name)
        self.keys("Escape")

    def switch_to(self, name):
        self.open_menu()
        self["#menu .switcher"].get_by_title(name, exact=True).click()
        self.expect_player(name)

    def expect_player(self, name):
        expect(self["#menu .switcher [aria-pressed=true]"]).to_have_text(name)
        expect(self["html:not([data-screen-hidden])"]).to_be_attached()
        self.settle()

    def records(self):
        """Played, won and the best time, for each category under Statistics."""
        self.visit("statistics")
        found = self["[data-category]"].evaluate_all("(all) => all.map((e) => ({...e.dataset}))")
        self.keys("Escape")
        return {
            data["category"]: (int(data["played"]), int(data["won"]), "bestMs" in data)
            for data in found
        }

    def open_statistics(self, board):
        self.visit("statistics")
        self["#categories"].get_by_text(board, exact=True).click()
        self.settle()

    def store(self, name, data, version=1):
        text = json.dumps({"version": version, "data": data})
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"minesweeper/{name}", text]
        )

    def storage(self):
        return self.page.evaluate("() => ({ ...localStorage })")


def stopped_at(moment):
    def prepare(page):
        page.clock.install(time=moment - timedelta(minutes=1))
        page.clock.pause_at(moment)

    return prepare


def stop_clock(tab):
    """An answer then takes no time, unless the test lets some pass."""
    now = datetime.fromtimestamp(browser_time(), timezone.utc)
    stopped_at(now + timedelta(minutes=5))(tab.page)
