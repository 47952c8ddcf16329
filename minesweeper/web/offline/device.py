"""The app as it runs in the browser, under Pyodide. static/js/offline/worker.js calls this."""

import secrets
from collections.abc import Iterable

from jinja2 import FileSystemBytecodeCache
from werkzeug.test import Client

from minesweeper.web.factory import create_game_app
from minesweeper.web.offline.bytecode import COMPILED_TEMPLATES


class Device:
    def __init__(self, root_url: str, version: str) -> None:
        # The game arrives in a form field and no cookie is kept, so any key will do.
        app = create_game_app({"SECRET_KEY": secrets.token_urlsafe(), "VERSION": version})
        COMPILED_TEMPLATES.mkdir(exist_ok=True)
        app.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
        # Compiling them now keeps that wait out of the first hint or the first new game.
        for name in app.jinja_env.list_templates():
            if name.startswith(("responses/", "partials/")):
                app.jinja_env.get_template(name)
        self._client = Client(app, use_cookies=False)
        self._root_url = root_url
        # The first request of all is ten times slower than the rest, so it is not the player's.
        self._client.post("/gesture", data={"gesture": "open 0"}, headers={"HX-Request": "true"})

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
