"""Starting a board that came as a file, a code or a link."""

from flask import Blueprint, Response, render_template

from minesweeper.rules.game import Game
from minesweeper.web.game import responses
from minesweeper.web.lib import forms
from minesweeper.web.sync import posted

blueprint = Blueprint("loading", __name__)


@blueprint.get("/load")
def page() -> str:
    return render_template("sharing/load.html")


@blueprint.post("/import")
def import_board() -> Response:
    return responses.new_game(Game.practice_on(forms.board_file("board")))


@blueprint.post("/shared")
def shared() -> Response:
    game = forms.pasted_game("code")
    # A pasted link may be a daily's, and playing it would spend that day's attempt. So ask first.
    if game.day and forms.switch("ask"):
        return responses.offer(game, posted.current())
    return responses.new_game(game)
