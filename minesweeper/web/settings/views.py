"""The two things under Settings that need the server. The settings stay in the browser."""

from flask import Blueprint, Response, make_response, redirect, url_for

from minesweeper.play.slots import Slot
from minesweeper.translations import languages
from minesweeper.web.game import responses
from minesweeper.web.lib import forms, i18n
from minesweeper.web.sync import cookie

blueprint = Blueprint("settings", __name__)

_PAGES = {"game": "game.board.page", "daily": "daily.board.page", "learn": "learn.page"}


@blueprint.post("/language")
def language() -> Response:
    """The choice of a player without scripts. With none, the browser's language is followed."""
    chosen = forms.text("language") and forms.choice("language", languages.tags())
    page = _PAGES[forms.choice("slot", [*_PAGES], default="game")]
    response = make_response(redirect(url_for(page), 303))
    cookie.put(response, i18n.COOKIE, chosen, is_for_scripts=True)
    return response


@blueprint.post("/forget")
def forget() -> Response:
    response = responses.redraw(Slot.GAME.unstarted())
    for slot in Slot:
        cookie.delete(response, slot)
    return response
