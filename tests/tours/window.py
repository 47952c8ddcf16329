"""A Selenium window with the game in it, in the words of tests/browser/tab.py."""

import subprocess

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from minesweeper.formats import saved_game
from tests import games

_PATIENCE_S = 120
_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
_BUTTONS = {"left": "1", "middle": "2", "right": "3"}


class Window:
    def __init__(self, driver, environment):
        self.driver = driver
        self.environment = environment
        self.url = ""

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, _PATIENCE_S, 0.03, ignored_exceptions=_NOT_YET)
        return wait.until(lambda _: condition(), f"waiting for {what}")

    def shown(self, selector):
        """The first element that matches and can be seen, once there is one."""
        script = """return [...document.querySelectorAll(arguments[0])].find((one) =>
          one.getClientRects().length && getComputedStyle(one).visibility === "visible")"""
        return self.until(lambda: self.run(script, selector), selector)

    def gone(self, selector):
        script = "return !document.querySelector(arguments[0])"
        self.until(lambda: self.run(script, selector), f"the end of {selector}")

    def expect_text(self, selector, text):
        def has_it():
            return text in self.shown(selector).get_property("innerText")

        self.until(has_it, f"{text!r} in {selector}")

    def style(self, selector, name):
        return self.run(
            "return getComputedStyle(arguments[0])[arguments[1]]", self.shown(selector), name
        )

    def resize(self, width, height):
        """To that size of page, or as near as the browser's own controls allow."""
        inner = "return [innerWidth, innerHeight]"
        (inner_width, inner_height), outer = self.run(inner), self.driver.get_window_size()
        if [inner_width, inner_height] == [width, height]:
            return
        self.driver.set_window_rect(
            0, 0, width + outer["width"] - inner_width, height + outer["height"] - inner_height
        )
        self.until(lambda: self.run(inner) != [inner_width, inner_height], "the new size")

    def load(self, game):
        """With nothing else stored. Any screen's scripts would use the storage as it is reset."""
        # WebKit's first request to the LAN's name, which a preloaded resolver answers, can fail.
        self.until(lambda: self._reaches(f"{self.url}static/any/blank.html"), "the blank page")
        self.run("""localStorage.clear();
          localStorage["minesweeper/settings"] = '{"version": 2, "data": {"offline": false}}'""")
        self.driver.delete_all_cookies()
        value = games.signed(games.encoded(game))
        self.driver.add_cookie({"name": "minesweeper_game", "value": value})
        self.driver.get(self.url)
        self.await_scripts()

    def _reaches(self, url):
        self.driver.get(url)
        return self.run("return location.href") == url

    def await_scripts(self):
        self.shown("html[data-script=ready]")

    def expect_screen(self, address, selector):
        self.shown(selector)
        self.until(lambda: self.driver.current_url.startswith(self.url + address), address)

    def back(self):
        self.run("history.back()")

    def click(self, selector):
        def has_clicked():
            element = self.shown(selector)
            # WebKit's driver does not scroll to a checkbox that is below the fold.
            self.run("arguments[0].scrollIntoView({ block: 'nearest' })", element)
            element.click()
            return True

        self.until(has_clicked, f"a click on {selector}")

    def click_at(self, x, y, button="left"):
        """As X input, since WebKit's driver releases every button as the left one."""
        left, top = self.run("""return [
          window.mozInnerScreenX ?? screenX,
          window.mozInnerScreenY ?? screenY + outerHeight - innerHeight,
        ]""")
        move = ["mousemove", str(round(left + x)), str(round(top + y))]
        subprocess.run(
            ["xdotool", *move, "click", _BUTTONS[button]], env=self.environment, check=True
        )

    def play(self, cell, state, button="left"):
        """Click a cell with the mouse, and wait for what it becomes."""
        box = self.shown(f"#c{cell}").rect
        self.click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, button)
        self.shown(f"#c{cell}[data-state={state}]")

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def saved(self):
        return self.run("return document.querySelector('#saved [name=saved]').value")

    def game(self):
        return saved_game.decode(self.saved()).game
