"""The frame of Settings, and the two choices that need the server. The rest stay in the browser."""

from flask import Blueprint, Response, make_response, redirect, render_template, request

from minesweeper.play.slots import Slot
from minesweeper.translations import languages
from minesweeper.web.game import responses
from minesweeper.web.lib import forms, i18n
from minesweeper.web.sync import cookie

blueprint = Blueprint("settings", __name__)


@blueprint.get("/settings")
def page() -> str:
    return render_template("settings/page.html")


@blueprint.post("/language")
def language() -> Response:
    """The choice of a player without scripts. With none, the browser's language is followed."""
    chosen = forms.text("language") and forms.choice("language", languages.tags())
    response = make_response(redirect(request.script_root + forms.next_path().rstrip("?"), 303))
    cookie.put(response, i18n.COOKIE, chosen, is_for_scripts=True)
    return response


@blueprint.post("/forget")
def forget() -> Response:
    response = responses.redraw(Slot.GAME.unstarted())
    for slot in Slot:
        cookie.delete(response, slot)
    return response
