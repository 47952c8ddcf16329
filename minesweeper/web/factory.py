"""The app factory."""

import os
from collections.abc import Mapping
from typing import Any

from flask import Flask

from minesweeper.rules.grid import HEIGHTS, WIDTHS
from minesweeper.rules.setup import PRESETS, Setup
from minesweeper.web import assets, compression, cookie, errors, keys, proxy, security, wording
from minesweeper.web.views import offline, pages, play, review, sharing, starting

MAX_BODY_BYTES = 64 * 1024


def create_app(overrides: Mapping[str, Any] | None = None) -> Flask:
    """Settings come from the environment, unless `overrides` gives them."""
    app = Flask(__name__, template_folder=assets.TEMPLATES, static_folder=None)
    app.config.update(
        SECRET_KEY=os.environ.get("MINESWEEPER_SECRET_KEY"),
        SECRET_KEY_FALLBACKS=keys.listed_in(os.environ.get("MINESWEEPER_OLD_KEYS", "")),
        TRUSTED_PROXIES=os.environ.get("MINESWEEPER_TRUSTED_PROXIES", "").replace(",", " ").split(),
        MAX_CONTENT_LENGTH=MAX_BODY_BYTES,
    )
    app.config.update(overrides or {})
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(Setup=Setup, PRESETS=PRESETS, WIDTHS=WIDTHS, HEIGHTS=HEIGHTS)

    for part in keys, cookie, proxy, assets, security, compression, errors, wording:
        part.init_app(app)
    for views in pages, starting, review, offline:
        app.register_blueprint(views.blueprint)
    for slot in cookie.Slot:
        for views in play, sharing:
            name = f"{slot.value}_{views.blueprint.name}"
            app.register_blueprint(views.blueprint, name=name, url_prefix=slot.path)
    return app
