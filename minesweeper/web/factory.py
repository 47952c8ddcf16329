"""The game's routes and templates: all that the server and the offline engine have in common."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Flask

from minesweeper.formats import share_code
from minesweeper.formats.loading import MAX_FILE_BYTES
from minesweeper.play.slots import Slot
from minesweeper.rules.grid import HEIGHTS, WIDTHS
from minesweeper.web import errors
from minesweeper.web.analysis import views as analysis_views
from minesweeper.web.board import titles
from minesweeper.web.coach import patterns
from minesweeper.web.daily import views as daily_views
from minesweeper.web.game import responses, starting
from minesweeper.web.game import views as game_views
from minesweeper.web.help import views as help_views
from minesweeper.web.home import views as home_views
from minesweeper.web.learn import pictures
from minesweeper.web.learn import views as learn_views
from minesweeper.web.lib import formatting, forms, i18n, paths, security, urls, versioning
from minesweeper.web.players import views as players_views
from minesweeper.web.review import views as review_views
from minesweeper.web.screens import shell, styles
from minesweeper.web.screens.script_messages import script_messages
from minesweeper.web.settings import views as settings_views
from minesweeper.web.sharing import loading
from minesweeper.web.sharing import views as sharing_views
from minesweeper.web.statistics import views as statistics_views


def create_game_app(config: Mapping[str, Any]) -> Flask:
    """`config` gives at least `SECRET_KEY` and `VERSION`."""
    app = Flask(
        __name__,
        template_folder=paths.TEMPLATES,
        static_folder=paths.STATIC,
        static_url_path="/static/<version>",
    )
    app.config.update({"MAX_CONTENT_LENGTH": security.MAX_BODY_BYTES, **config})
    _set_up_templates(app)
    for part in versioning, security, i18n, errors:
        part.init_app(app)

    for views in (
        shell,
        styles,
        starting,
        loading,
        analysis_views,
        daily_views,
        help_views,
        home_views,
        learn_views,
        players_views,
        settings_views,
        statistics_views,
    ):
        app.register_blueprint(views.blueprint)
    for slot, path in urls.SLOT_PATHS.items():
        app.register_blueprint(_slot_blueprint(slot), url_prefix=path)
    return app


def _slot_blueprint(slot: Slot) -> Blueprint:
    """Its endpoints are named like `daily.board.page`."""
    parent = Blueprint(slot.value, __name__)
    for views in game_views, review_views, sharing_views:
        parent.register_blueprint(views.blueprint)
    return parent


def _set_up_templates(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        WIDTHS=WIDTHS,
        HEIGHTS=HEIGHTS,
        MAX_FILE_BYTES=MAX_FILE_BYTES,
        cookie_contents=responses.cookie_contents,
        is_htmx=forms.is_htmx,
        script_messages=script_messages,
        imported_scripts=paths.imported_scripts,
    )
    app.jinja_env.filters.update(
        decimal=formatting.decimal,
        seconds=formatting.seconds,
        whole_percent=formatting.whole_percent,
        odds_figure=formatting.odds_figure,
        picture=pictures.drawn,
        pattern_name=patterns.name,
        game_title=titles.game_title,
        share_code=share_code.encode,
    )
