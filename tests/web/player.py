"""A client that plays through the routes, and reads the answers as HTML."""

import json
from copy import copy
from datetime import date
from functools import cache
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from bs4 import BeautifulSoup

from minesweeper.web import create_app
from tests import games
from tests.server import KEY

HTMX = {"HX-Request": "true"}
TODAY = date(2027, 3, 14)


@cache
def shared_app():
    return create_app({"SECRET_KEY": KEY, "PROPAGATE_EXCEPTIONS": True})


class Page(BeautifulSoup):
    @property
    def message(self):
        return self.find(id="message").get_text()

    @property
    def words(self):
        """The message as it is seen, with the copy of each mark as its sign in brackets."""
        message = copy(self.find(id="message"))
        for mark in message.select(".mark-copy"):
            mark.select_one(".visually-hidden").decompose()
            mark.replace_with(f"[{mark.get_text() or mark['data-sign']}]")
        return " ".join(message.get_text().split())

    @property
    def status(self):
        return {name.removeprefix("data-"): v for name, v in self.find(id="status").attrs.items()}

    def cells(self, attribute="data-state"):
        return {
            int(cell["data-cell"]): cell[attribute]
            for cell in self.select(f"[data-cell][{attribute}]")
        }

    @property
    def cookies(self):
        return json.loads(self.select_one("meta[name=cookies]")["content"])

    @property
    def fields(self):
        """All that a post from this page brings of its game."""
        return {field["name"]: field["value"] for field in self.select("#saved input")}

    def field(self, name):
        return self.select_one(f"#saved [name={name}]")["value"]


def parse(response, status=200):
    assert response.status_code == status, response.text[:500]
    return Page(response.text, "html.parser")


class Player:
    def __init__(self, app=None):
        self.client = (app or shared_app()).test_client()

    def page(self, path="/", status=200):
        return parse(self.client.get(path), status)

    def post(self, path, status=200, **fields):
        return parse(self.client.post(path, data=fields, headers=HTMX), status)

    def submit(self, path, **fields):
        """Post as a plain form does, and follow the redirect."""
        response = self.client.post(path, data=fields)
        assert response.status_code == 303
        return self.page(response.location)

    def why(self):
        """Each page that follows the advice on show."""
        pages = [self.post("/proof", page=1)]
        while pages[-1].select("#step-on:not([aria-disabled=true])"):
            pages.append(self.post("/proof", page=len(pages) + 1))
        return pages[1:]

    def hold(self, game):
        games.from_cookie(games.encoded(game))  # if it is refused, the test gets a blank board
        self.client.set_cookie("minesweeper_game", games.signed(games.encoded(game)))
        return self

    def cookie(self, slot="game"):
        return self.client.get_cookie(f"minesweeper_{slot}").value

    def game(self, slot="game"):
        return games.from_cookie(self.cookie(slot))


class Curl:
    """A cookie jar and plain posts, over a real socket."""

    def __init__(self, url):
        self.url = url
        self.jar = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))

    def post(self, route, **fields):
        with self.opener.open(self.url + route, urlencode(fields).encode()) as response:
            self.headers = response.headers
            return response.read().decode()

    def game(self, slot="game"):
        return games.from_cookie(next(c.value for c in self.jar if c.name == f"minesweeper_{slot}"))
