"""The game's routes and templates: all that the server and the offline engine have in common."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Flask

from minesweeper.formats import share_code
from minesweeper.formats.board_files import REPLAY_SUFFIXES
from minesweeper.play.slots import Slot
from minesweeper.rules.grid import HEIGHTS, WIDTHS
from minesweeper.web import errors, i18n, paths, security, urls, versioning
from minesweeper.web.presenters import figures, patterns, pictures, titles
from minesweeper.web.views import board, learn, pages, review, sharing, starting, statistics

MAX_BODY_BYTES = 64 * 1024


def create_game_app(config: Mapping[str, Any]) -> Flask:
    """`config` gives at least `SECRET_KEY` and `VERSION`."""
    app = Flask(
        __name__,
        template_folder=paths.TEMPLATES,
        static_folder=paths.STATIC,
        static_url_path="/static/<version>",
    )
    app.config.update({"MAX_CONTENT_LENGTH": MAX_BODY_BYTES, **config})
    _set_up_templates(app)
    for part in versioning, security, i18n, errors:
        part.init_app(app)

    for views in pages, learn, starting, statistics:
        app.register_blueprint(views.blueprint)
    for slot, path in urls.SLOT_PATHS.items():
        app.register_blueprint(_slot_blueprint(slot), url_prefix=path)
    return app


def _slot_blueprint(slot: Slot) -> Blueprint:
    """Its endpoints are named like `daily.board.page`."""
    parent = Blueprint(slot.value, __name__)
    for views in board, review, sharing:
        parent.register_blueprint(views.blueprint)
    return parent


def _set_up_templates(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        WIDTHS=WIDTHS,
        HEIGHTS=HEIGHTS,
        REPLAY_SUFFIXES=REPLAY_SUFFIXES,
        imported_scripts=paths.imported_scripts,
    )
    app.jinja_env.filters.update(
        decimal=figures.decimal,
        seconds=figures.seconds,
        whole_percent=figures.whole_percent,
        odds_figure=figures.odds_figure,
        picture=pictures.drawn,
        pattern_name=patterns.name,
        game_title=titles.game_title,
        share_code=share_code.encode,
    )
