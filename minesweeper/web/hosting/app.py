"""The game's app, with all that serving it over a network adds."""

import os
from collections.abc import Mapping
from typing import Any

from flask import Flask, Response

from minesweeper.translations import languages
from minesweeper.web.factory import create_game_app
from minesweeper.web.hosting import compression, fingerprint, framing, health, keys, proxy
from minesweeper.web.offline import views as offline_views


def create_hosted_app(overrides: Mapping[str, Any]) -> Flask:
    app = create_game_app({**_settings_in_environment(), **overrides})
    for part in keys, proxy, framing, fingerprint, compression:
        part.init_app(app)
    app.register_blueprint(health.blueprint)
    app.register_blueprint(offline_views.blueprint)
    app.after_request(_leave_host_to_browser)
    # Loaded now, so that a broken catalogue stops the start, and no page waits for one.
    for tag in languages.tags():
        languages.load(tag)
    # Jinja has no lock, so each thread of a crowd at a new server would compile them all.
    for name in app.jinja_env.list_templates(extensions=["html"]):
        app.jinja_env.get_template(name)
    return app


def _leave_host_to_browser(response: Response) -> Response:
    """Werkzeug redirects /daily to /daily/ by a full URL, whose host a proxy can make wrong."""
    if response.status_code == 308:
        response.location = "/" + response.location.split("/", 3)[-1]
    return response


def _settings_in_environment() -> dict[str, Any]:
    return {
        "SECRET_KEY": os.environ.get("MINESWEEPER_SECRET_KEY"),
        "SECRET_KEY_FALLBACKS": keys.listed_in(os.environ.get("MINESWEEPER_OLD_KEYS", "")),
        "TRUSTED_PROXIES": _list_in("MINESWEEPER_TRUSTED_PROXIES"),
        "FRAME_ANCESTORS": _list_in("MINESWEEPER_FRAME_ANCESTORS"),
    }


def _list_in(variable: str) -> list[str]:
    return os.environ.get(variable, "").replace(",", " ").split()
