"""The app as it runs in the browser, under Pyodide. static/js/offline/worker.js calls this."""

import secrets
from collections.abc import Iterable

from jinja2 import FileSystemBytecodeCache
from werkzeug.test import Client

from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import SavedGame
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.web.factory import create_game_app
from minesweeper.web.offline.bytecode import COMPILED_TEMPLATES


class Device:
    def __init__(self, root_url: str, version: str) -> None:
        # Each post brings its game, and no cookie is kept, so any key will do.
        key = secrets.token_urlsafe()
        app = create_game_app({"SECRET_KEY": key, "VERSION": version, "IS_ON_DEVICE": True})
        COMPILED_TEMPLATES.mkdir(exist_ok=True)
        app.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
        # Compiling them now keeps that wait out of the first hint, new game or screen.
        for name in app.jinja_env.list_templates():
            app.jinja_env.get_template(name)
        self._client = Client(app, use_cookies=False)
        self._root_url = root_url
        self._warm_up()

    def answer(
        self, method: str, url: str, headers: Iterable[tuple[str, str]], body: bytes
    ) -> tuple[int, list[tuple[str, str]], bytes]:
        response = self._client.open(
            url.removeprefix(self._root_url),
            base_url=self._root_url,
            method=method,
            headers=[(name, value) for name, value in headers],
            data=bytes(body),
        )
        return response.status_code, list(response.headers), response.get_data()

    def _warm_up(self) -> None:
        """Win a throwaway game: the first move and the first win are many times slower."""
        won_in_one_click = SavedGame(Game.practice_on(Layout(Grid(5, 5), mines=1)))
        fields = {"saved": saved_game.encode(won_in_one_click), "gesture": "open 24"}
        self._client.post("/gesture", data=fields, headers={"HX-Request": "true"})
