"""Opening what came as a file, a code or a link."""

import re

from flask import Blueprint, Response, redirect, render_template
from flask.typing import ResponseReturnValue

from minesweeper.formats.recording import Recording
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.game import Game
from minesweeper.web.analysis import views as analysis
from minesweeper.web.coach import analysis_link
from minesweeper.web.game import responses
from minesweeper.web.lib import forms
from minesweeper.web.review import screen as review
from minesweeper.web.sync import posted

blueprint = Blueprint("loading", __name__)

_STEP_IN_LINK = re.compile(r"[?&]step=([0-9]{1,5})")


@blueprint.get("/load")
def page() -> str:
    return render_template("sharing/load.html")


@blueprint.post("/load")
def load() -> ResponseReturnValue:
    """The screen that suits whatever it is."""
    loaded = forms.loaded()
    if isinstance(loaded, Recording):
        step = _STEP_IN_LINK.search(forms.text("code"))
        return review.linked(loaded, step[1] if step else "")
    if isinstance(loaded, Diagram):
        if forms.is_htmx():
            return analysis.screen(loaded)
        return redirect(analysis_link.to_diagram(loaded), 303)
    # A pasted link may be a daily's, and playing it would spend that day's attempt. So ask first.
    return responses.offer(loaded, posted.current()) if loaded.day else responses.new_game(loaded)


@blueprint.post("/import")
def import_board() -> Response:
    return responses.new_game(Game.practice_on(forms.board_file("board")))


@blueprint.post("/shared")
def shared() -> Response:
    return responses.new_game(forms.pasted_game("code"))
